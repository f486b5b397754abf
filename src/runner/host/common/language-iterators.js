// Iterator helpers, for language.js.

import { Symbol, defineProperty } from '../intrinsics.js';
import { requireFunction } from './language-methods.js';

const { prototype: iteratorPrototype } = globalThis.Iterator;

/** Lets `for…of` step and close an iterator that may not be iterable itself. */
const over = (iterator) => ({ [Symbol.iterator]: () => iterator });

class IteratorHelper {
  #source;
  #steps;
  #started = false;

  constructor(source, steps) {
    this.#source = source;
    this.#steps = steps;
  }

  next() {
    this.#started = true;
    return this.#steps.next();
  }

  return() {
    // A generator that never started has no loop that would close the source.
    if (!this.#started) this.#source.return?.();
    this.#started = true;
    return this.#steps.return();
  }
}
Object.setPrototypeOf(IteratorHelper.prototype, iteratorPrototype);
defineProperty(IteratorHelper.prototype, Symbol.toStringTag, { value: 'Iterator Helper' });
delete IteratorHelper.prototype.constructor;

function toCount(value) {
  const count = Math.trunc(+value);
  if (!(count >= 0)) throw new RangeError(`${value} must be positive`);
  return count;
}

function checked(callback) {
  requireFunction(callback);
  return callback;
}

/** A helper that runs `generate` on demand, after `check` has accepted its argument at once. */
const lazy = (check, generate) =>
  function (argument) {
    return new IteratorHelper(this, generate(this, check(argument)));
  };

function iteratorOf(source) {
  return source[Symbol.iterator] ? source[Symbol.iterator]() : source;
}

function search(iterator, predicate, wanted) {
  requireFunction(predicate);
  let index = 0;
  for (const value of over(iterator)) {
    if (Boolean(predicate(value, index++)) === wanted) return { value };
  }
  return null;
}

export const helpers = {
  map: lazy(checked, function* (source, mapper) {
    let index = 0;
    for (const value of over(source)) yield mapper(value, index++);
  }),

  filter: lazy(checked, function* (source, predicate) {
    let index = 0;
    for (const value of over(source)) if (predicate(value, index++)) yield value;
  }),

  take: lazy(toCount, function* (source, limit) {
    if (limit === 0) {
      source.return?.();
      return;
    }
    let taken = 0;
    for (const value of over(source)) {
      yield value;
      if (++taken === limit) return;
    }
  }),

  drop: lazy(toCount, function* (source, limit) {
    let index = 0;
    for (const value of over(source)) if (index++ >= limit) yield value;
  }),

  flatMap: lazy(checked, function* (source, mapper) {
    let index = 0;
    for (const value of over(source)) {
      const inner = mapper(value, index++);
      if (Object(inner) !== inner)
        throw new TypeError('Iterator.prototype.flatMap called on non-object');
      yield* over(iteratorOf(inner));
    }
  }),

  reduce(reducer, ...initial) {
    requireFunction(reducer);
    let [total] = initial;
    let index = 0;
    for (const value of over(this)) {
      total = index === 0 && initial.length === 0 ? value : reducer(total, value, index);
      index++;
    }
    if (index === 0 && initial.length === 0) {
      throw new TypeError('Reduce of a done iterator with no initial value');
    }
    return total;
  },

  toArray() {
    return [...over(this)];
  },

  forEach(callback) {
    requireFunction(callback);
    let index = 0;
    for (const value of over(this)) callback(value, index++);
  },

  some(predicate) {
    return search(this, predicate, true) !== null;
  },

  every(predicate) {
    return search(this, predicate, false) === null;
  },

  find(predicate) {
    return search(this, predicate, true)?.value;
  },
};

export const statics = {
  from(source) {
    const iterator = iteratorOf(source);
    if (Object.prototype.isPrototypeOf.call(iteratorPrototype, iterator)) return iterator;
    return Object.create(iteratorPrototype, {
      next: { value: () => iterator.next() },
      return: { value: () => iterator.return?.() ?? { value: undefined, done: true } },
    });
  },
};
