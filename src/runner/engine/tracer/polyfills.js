// A snippet may replace a built-in method, as "write your own map" exercises do. A real runtime's
// APIs never call the replacement, so the host, which shares the page's built-ins, keeps the original.

import { page } from './probe.js';

const ASSIGNMENT =
  /\b(Array|Function|JSON|Map|Math|Number|Object|Set|String)(\.prototype)?\.(\w+)\s*=(?!=)/g;

/** Methods that real APIs do call, to convert their arguments. */
const CONVERSIONS = new Set(['constructor', 'toString', 'valueOf']);

/** Matches a stack whose second frame is in one of the runner's own files. */
const RUNNER_IS_CALLER = /^.*\n.*@\/(engine|host|inspect)\//;

function keepOriginal(owner, key) {
  const original = Object.getOwnPropertyDescriptor(owner, key)?.value;
  if (typeof original !== 'function') return;
  let current = original;
  Object.defineProperty(owner, key, {
    get: () =>
      current === original || RUNNER_IS_CALLER.test(new Error().stack) ? original : current,
    set(value) {
      const own = { value, writable: true, enumerable: true, configurable: true };
      if (this === owner) current = value;
      else Reflect.defineProperty(this, key, own);
    },
  });
}

/** Guards only the methods that `source` assigns to, so that all others stay fast. */
export function guardReplacedMethods(source) {
  for (const [, name, prototype, key] of source.matchAll(ASSIGNMENT)) {
    const owner = prototype ? page[name].prototype : page[name];
    if (owner && !CONVERSIONS.has(key)) keepOriginal(owner, key);
  }
}
