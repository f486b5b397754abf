// Recent methods of the built-in types, for language.js.

import { classOf, detachBuffer, format } from '../core.js';
import { Array, Map, Reflect, Set, Symbol } from '../intrinsics.js';

const { apply } = Reflect;
const { add, has, values } = Set.prototype;

export function requireFunction(value) {
  if (typeof value !== 'function')
    throw new TypeError(`${format(['%O', value])} is not a function`);
}

const toInteger = (value) => Math.trunc(+value) || 0;
const lengthOf = (list) => Math.max(toInteger(list.length), 0);

function findLastEntry(list, predicate, self) {
  requireFunction(predicate);
  for (let index = lengthOf(list) - 1; index >= 0; index--) {
    const value = list[index];
    if (apply(predicate, self, [value, index, list])) return { index, value };
  }
  return { index: -1 };
}

/** The methods that arrays and typed arrays share, given how to copy one. */
const listMethods = (copy) => ({
  findLast(predicate, self) {
    return findLastEntry(this, predicate, self).value;
  },
  findLastIndex(predicate, self) {
    return findLastEntry(this, predicate, self).index;
  },
  toReversed() {
    return copy(this).reverse();
  },
  toSorted(compare) {
    return copy(this).sort(compare);
  },
  with(index, value) {
    const result = copy(this);
    const position = toInteger(index) + (toInteger(index) < 0 ? result.length : 0);
    if (position < 0 || position >= result.length) throw new RangeError(`Invalid index : ${index}`);
    result[position] = value;
    return result;
  },
});

const copyArray = (list) => Array.from(Array.prototype.values.call(list));

export const typedArray = listMethods((list) => list.slice());

export const array = {
  ...listMethods(copyArray),
  toSpliced(...args) {
    const result = copyArray(this);
    result.splice(...args);
    return result;
  },
};

function transfer(length = this.byteLength) {
  const bytes = new Uint8Array(length);
  bytes.set(new Uint8Array(ArrayBuffer.prototype.slice.call(this, 0, length)));
  detachBuffer(this);
  return bytes.buffer;
}

export const arrayBuffer = { transfer, transferToFixedLength: transfer };

export const string = {
  isWellFormed() {
    return !/\p{Surrogate}/u.test(this);
  },
  toWellFormed() {
    return `${this}`.replace(/\p{Surrogate}/gu, '\ufffd');
  },
};

function group(items, keyOf, toKey) {
  requireFunction(keyOf);
  const groups = new Map();
  let index = 0;
  for (const item of items) {
    const key = toKey(keyOf(item, index++));
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const toPropertyKey = (key) => (typeof key === 'symbol' ? key : `${key}`);

export const object = {
  groupBy: (items, keyOf) =>
    Object.setPrototypeOf(Object.fromEntries(group(items, keyOf, toPropertyKey)), null),
};

export const map = { groupBy: (items, keyOf) => group(items, keyOf, (key) => key) };

export const error = {
  isError: (value) => Object(value) === value && classOf(value).endsWith('Error'),
};

function escapeForRegExp(character) {
  if (/[\^$\\.*+?()[\]{}|/]/.test(character)) return `\\${character}`;
  const control = '\t\n\v\f\r'.indexOf(character);
  if (control >= 0) return `\\${'tnvfr'[control]}`;
  const hex = character.charCodeAt(0).toString(16);
  return hex.length > 2 ? `\\u${hex.padStart(4, '0')}` : `\\x${hex.padStart(2, '0')}`;
}

export const regExp = {
  escape(text) {
    if (typeof text !== 'string') throw new TypeError('The argument must be a string');
    return text.replace(/^[\dA-Za-z]|[!-/:-@[-^`{-~\s\p{Surrogate}]/gu, escapeForRegExp);
  },
};

/** Reads the argument of a `Set` method, which may be anything with `size`, `has` and `keys`. */
function setLike(other) {
  if (Object(other) !== other) throw new TypeError('The argument must be an object');
  const size = Math.trunc(+other.size);
  if (Number.isNaN(size)) throw new TypeError('The .size property is NaN');
  if (size < 0) throw new RangeError(`'${size}' is an invalid size`);
  const { has: contains, keys } = other;
  requireFunction(contains);
  requireFunction(keys);
  return {
    size,
    has: (value) => apply(contains, other, [value]),
    [Symbol.iterator]: () => apply(keys, other, []),
  };
}

const membersOf = (self) => [...values.call(self)];

function someMember(members, predicate) {
  for (const member of members) if (predicate(member)) return true;
  return false;
}

export const set = {
  union(other) {
    return new Set([...membersOf(this), ...setLike(other)]);
  },
  intersection(argument) {
    const other = setLike(argument);
    if (this.size <= other.size) return new Set(membersOf(this).filter(other.has));
    return new Set([...other].filter((value) => has.call(this, value)));
  },
  difference(argument) {
    const other = setLike(argument);
    if (this.size <= other.size)
      return new Set(membersOf(this).filter((value) => !other.has(value)));
    const result = new Set(membersOf(this));
    for (const value of other) result.delete(value);
    return result;
  },
  symmetricDifference(other) {
    const result = new Set(membersOf(this));
    for (const value of setLike(other)) {
      if (has.call(this, value)) result.delete(value);
      else add.call(result, value);
    }
    return result;
  },
  isSubsetOf(argument) {
    const other = setLike(argument);
    return this.size <= other.size && membersOf(this).every(other.has);
  },
  isSupersetOf(argument) {
    const other = setLike(argument);
    return this.size >= other.size && !someMember(other, (value) => !has.call(this, value));
  },
  isDisjointFrom(argument) {
    const other = setLike(argument);
    if (this.size <= other.size) return !membersOf(this).some(other.has);
    return !someMember(other, (value) => has.call(this, value));
  },
};

/** Awaits exactly where the standard does, so it takes as many microtasks. */
export async function fromAsync(Constructor, items, mapper, self) {
  if (mapper !== undefined) requireFunction(mapper);
  const result = typeof Constructor === 'function' ? new Constructor() : [];
  let index = 0;
  if (items[Symbol.asyncIterator] ?? items[Symbol.iterator]) {
    for await (const item of items) {
      result[index] = mapper ? await apply(mapper, self, [item, index]) : item;
      index++;
    }
  } else {
    for (const length = lengthOf(items); index < length; index++) {
      const item = await items[index];
      result[index] = mapper ? await apply(mapper, self, [item, index]) : item;
    }
  }
  result.length = index;
  return result;
}
