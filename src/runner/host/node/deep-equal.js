// Deep equality, for `assert` and `util`.

import { classOf } from '../core.js';
import { Array, Reflect } from '../intrinsics.js';

const isObject = (value) => typeof value === 'object' && value !== null;

export function isEqual(a, b, strict) {
  // eslint-disable-next-line eqeqeq -- loose equality is what `assert.equal` means.
  return Object.is(a, b) || (!strict && a == b);
}

function keysOf(object, strict) {
  const isListed = (key) => Object.prototype.propertyIsEnumerable.call(object, key);
  return strict ? Reflect.ownKeys(object).filter(isListed) : Object.keys(object);
}

function sameMembers(a, b, same) {
  const unmatched = [...b];
  for (const member of a) {
    const index = unmatched.findIndex((other) => same(member, other));
    if (index < 0) return false;
    unmatched.splice(index, 1);
  }
  return unmatched.length === 0;
}

/** Compares what the objects hold outside their properties. */
function sameContents(a, b, same) {
  const type = classOf(a);
  if (type === 'Map' || type === 'Set') return sameMembers(a, b, same);
  if (type === 'RegExp' || type.endsWith('Error')) return String(a) === String(b);
  if (type === 'ArrayBuffer') return same(new Uint8Array(a), new Uint8Array(b));
  if (/^(Date|Number|String|Boolean|BigInt)$/.test(type))
    return Object.is(a.valueOf(), b.valueOf());
  if (/^(Promise|WeakMap|WeakSet)$/.test(type)) return false;
  return !Array.isArray(a) || a.length === b.length;
}

export function isDeepEqual(first, second, strict) {
  const open = [];

  function same(a, b) {
    if (!isObject(a) || !isObject(b)) return !isObject(a) && !isObject(b) && isEqual(a, b, strict);
    if (a === b || open.some((pair) => pair[0] === a && pair[1] === b)) return true;
    if (classOf(a) !== classOf(b)) return false;
    if (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;

    const keys = keysOf(a, strict);
    open.push([a, b]);
    const result =
      keys.length === keysOf(b, strict).length &&
      sameContents(a, b, same) &&
      keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]));
    open.pop();
    return result;
  }

  return same(first, second);
}
