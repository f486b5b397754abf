// A snippet may replace a built-in method, as "write your own map" exercises do. A real runtime's
// APIs never call the replacement, so the host, which shares the page's built-ins, keeps the original.
// Nor does it see what the snippet adds to `Object.prototype`.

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

const REACHES_ROOT = /\b(Object|constructor)\s*\.\s*prototype\b|__proto__|getPrototypeOf/;
const root = page.Object.prototype;

/** The keys of `root` that need no guard. A `then` there is one that real APIs do see. */
let knownKeys;

function hideFromRunner(key) {
  const { value, get, set, writable } = Object.getOwnPropertyDescriptor(root, key);
  let current = value;
  Reflect.defineProperty(root, key, {
    get() {
      if (RUNNER_IS_CALLER.test(new Error().stack)) return undefined;
      return get ? Reflect.apply(get, this, []) : current;
    },
    set(given) {
      const own = { value: given, writable: true, enumerable: true, configurable: true };
      if (RUNNER_IS_CALLER.test(new Error().stack) || (writable && this !== root))
        Reflect.defineProperty(Object(this), key, own);
      else if (set) Reflect.apply(set, this, [given]);
      else if (writable) current = given;
    },
  });
}

/** Called between the snippet's steps, and before the host's work. */
export function guardAdditions() {
  if (!knownKeys) return;
  for (const key of Reflect.ownKeys(root)) {
    if (!knownKeys.has(key)) hideFromRunner(key);
    knownKeys.add(key);
  }
}

// A property must be configurable to be guarded, and `defineProperty` would not make it so.
function watchRoot() {
  knownKeys = new Set([...Reflect.ownKeys(root), 'then']);
  for (const [owner, name] of [
    [page.Object, 'defineProperty'],
    [page.Object, 'defineProperties'],
    [page.Reflect, 'defineProperty'],
  ]) {
    owner[name] = new Proxy(owner[name], {
      apply(define, self, [target, ...rest]) {
        if (target !== root) return Reflect.apply(define, self, [target, ...rest]);
        const trial = Object.create(null);
        const result = Reflect.apply(define, self, [trial, ...rest]);
        for (const key of Reflect.ownKeys(trial)) {
          const descriptor = Object.getOwnPropertyDescriptor(trial, key);
          Object.defineProperty(root, key, { ...descriptor, configurable: true });
        }
        return result === trial ? root : result;
      },
    });
  }
}

/** Guards only the methods that `source` assigns to, so that all others stay fast. */
export function guardReplacedMethods(source) {
  if (!knownKeys && REACHES_ROOT.test(source)) watchRoot();
  for (const [, name, prototype, key] of source.matchAll(ASSIGNMENT)) {
    const owner = prototype ? page[name].prototype : page[name];
    if (owner && !CONVERSIONS.has(key)) keepOriginal(owner, key);
  }
}
