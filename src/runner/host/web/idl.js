// What Web IDL gives every interface: hidden state, read-only fields and a name.

import { builtin, define, inspect } from '../core.js';
import { Promise, Symbol, WeakMap, defineProperty } from '../intrinsics.js';

/** The hidden state of each host object. */
export const states = new WeakMap();

export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** The method by which a form gives `FormData` its names and values. */
export const LIST_ENTRIES = Symbol('entries');

export function stateOf(object) {
  const state = states.get(object);
  if (!state) throw new TypeError('Illegal invocation');
  return state;
}

/** Makes an instance without running its constructor, which may be closed to snippets. */
export function create(Class, state) {
  const object = Object.create(Class.prototype);
  states.set(object, state);
  return object;
}

export function illegalConstructor() {
  throw new TypeError('Illegal constructor');
}

export function requireArguments(name, given, needed) {
  if (given >= needed) return;
  const noun = needed === 1 ? 'argument' : 'arguments';
  throw new TypeError(`${name}: ${needed} ${noun} required, but only ${given} present.`);
}

export function requireFunction(name, value) {
  if (typeof value !== 'function') throw new TypeError(`${name}: the callback is not a function.`);
}

/**
 * Finishes a class. `fields` are read from its state, `shown` are what the console prints, and
 * `frames` are the methods seen on the call stack, with `prefix` before their names. So are the
 * `synchronous` ones, which learners expect to wait.
 * @param {Function} Class
 * @param {{fields?: string[], shown?: string[], frames?: string[], synchronous?: string[],
 *   prefix?: string, constants?: object}} parts
 */
export function expose(
  Class,
  { fields = [], shown = fields, frames = [], synchronous = [], prefix = '', constants = {} },
) {
  const { prototype } = Class;
  defineProperty(prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
  for (const name of fields) {
    defineProperty(prototype, name, {
      get() {
        return stateOf(this)[name];
      },
      enumerable: true,
      configurable: true,
    });
  }
  for (const name of frames) prototype[name] = builtin(prefix + name, prototype[name]);
  for (const name of synchronous) {
    prototype[name] = builtin(prefix + name, prototype[name], 'synchronous-api');
  }
  for (const name of Object.keys(constants)) {
    defineProperty(Class, name, { value: constants[name], enumerable: true });
    defineProperty(prototype, name, { value: constants[name], enumerable: true });
  }
  if (shown.length > 0) {
    showAs(Class, (object) => Object.fromEntries(shown.map((name) => [name, object[name]])));
  }
}

/** Makes the console print an instance as its class's name and what `summarize` returns. */
export function showAs(Class, summarize) {
  define(Class.prototype, {
    [INSPECT](depth, options) {
      if (!states.has(this)) return this;
      const { name } = this.constructor;
      if (depth < 0) return `[${name}]`;
      return `${name} ${inspect(summarize(this), { ...options, depth })}`;
    },
  });
}

/** Gives a class `entries`, `keys`, `values`, `forEach` and iteration over `pairsOf(object)`. */
export function iterateOver(Class, pairsOf) {
  const list = (object, pick) => pairsOf(object).map(pick).values();
  function entries() {
    return list(this, (pair) => [pair[0], pair[1]]);
  }
  define(Class.prototype, {
    entries,
    [Symbol.iterator]: entries,
    keys() {
      return list(this, (pair) => pair[0]);
    },
    values() {
      return list(this, (pair) => pair[1]);
    },
    forEach(callback, self) {
      for (const [name, value] of this) callback.call(self, value, name, this);
    },
  });
}

/**
 * A pending promise with the functions that settle it.
 * @returns {{promise: Promise<unknown>, resolve: Function, reject: Function}}
 */
export function defer() {
  const deferred = {};
  deferred.promise = new Promise((resolve, reject) => Object.assign(deferred, { resolve, reject }));
  return deferred;
}
