// Node.js's `util.format`: the arguments of a console call as one text.

import { isObject, ownConstructor, prototypeChain } from './identity.js';
import { inspect, unwrap } from './printer.js';
import { spellNumber } from './text.js';

function isBuiltIn(prototype) {
  const constructor = ownConstructor(prototype);
  return constructor !== undefined && constructor.name in globalThis;
}

/** Whether the object converts to a string in a way of its own, rather than the language's. */
function hasOwnConversion(value) {
  for (const link of prototypeChain(unwrap(value))) {
    if (Object.hasOwn(link, 'toString') || Object.hasOwn(link, Symbol.toPrimitive)) {
      return link === value || !isBuiltIn(link);
    }
  }
  return false;
}

function asString(value) {
  if (typeof value === 'number' || typeof value === 'bigint') return spellNumber(value);
  if (typeof value !== 'object' || value === null || hasOwnConversion(value)) return String(value);
  return inspect(value, { depth: 0, compact: 3 });
}

function asNumber(value, convert) {
  if (typeof value === 'symbol') return 'NaN';
  return spellNumber(typeof value === 'bigint' && convert !== parseFloat ? value : convert(value));
}

function asJson(value) {
  try {
    return String(JSON.stringify(value));
  } catch (error) {
    if (isObject(error) && error.message === 'cyclic object value') return '[Circular]';
    throw error;
  }
}

const PLACEHOLDERS = {
  s: asString,
  d: (value) => asNumber(value, Number),
  i: (value) => asNumber(value, parseInt),
  f: (value) => asNumber(value, parseFloat),
  j: asJson,
  o: (value) => inspect(value, { showHidden: true, depth: 4 }),
  O: (value) => inspect(value),
  c: () => '',
};

export function format(args) {
  const parts = [];
  let next = 0;
  if (typeof args[0] === 'string') {
    next = 1;
    const fill = (placeholder, letter) => {
      if (letter === '%') return '%';
      return next < args.length ? PLACEHOLDERS[letter](args[next++]) : placeholder;
    };
    parts.push(args.length === 1 ? args[0] : args[0].replace(/%([sdifjoOc%])/g, fill));
  }
  for (; next < args.length; next++) {
    const value = args[next];
    parts.push(typeof value === 'string' ? value : inspect(value));
  }
  return parts.join(' ');
}
