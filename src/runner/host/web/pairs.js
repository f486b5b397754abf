// The ordered list of names and values behind both `URLSearchParams` and `FormData`.

import { define, inspect } from '../core.js';
import { Array, Symbol } from '../intrinsics.js';
import { INSPECT, iterateOver, stateOf } from './idl.js';

/** Gives a class the methods over its state's `pairs`. The state's `changed` follows each change. */
export function holdPairs(Class, toValue) {
  function update(object, change) {
    const state = stateOf(object);
    state.pairs = change(state.pairs);
    state.changed?.();
  }
  const matching = (name, value) => (pair) =>
    pair[0] === `${name}` && (value === undefined || pair[1] === toValue(value));

  define(Class.prototype, {
    [INSPECT](_, options) {
      const pairs = Array.from(this, (pair) => pair.map((it) => inspect(it, options)).join(' => '));
      return `${Class.name} ${pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}'}`;
    },
    append(name, value) {
      update(this, (pairs) => [...pairs, [`${name}`, toValue(value)]]);
    },
    delete(name, value) {
      const matches = matching(name, value);
      update(this, (pairs) => pairs.filter((pair) => !matches(pair)));
    },
    get(name) {
      return stateOf(this).pairs.find(matching(name))?.[1] ?? null;
    },
    getAll(name) {
      return stateOf(this)
        .pairs.filter(matching(name))
        .map((pair) => pair[1]);
    },
    has(name, value) {
      return stateOf(this).pairs.some(matching(name, value));
    },
    set(name, value) {
      update(this, (pairs) => {
        const first = pairs.findIndex(matching(name));
        const others = pairs.filter((pair) => pair[0] !== `${name}`);
        others.splice(first < 0 ? others.length : first, 0, [`${name}`, toValue(value)]);
        return others;
      });
    },
  });
  iterateOver(Class, (object) => stateOf(object).pairs);
}

/** The pairs of an iterable of pairs or of a plain object, as strings. */
export function readPairs(init) {
  if (!init[Symbol.iterator])
    return Object.entries(init).map(([name, value]) => [name, `${value}`]);
  return Array.from(init, (pair) => {
    const parts = Array.from(pair, String);
    if (parts.length !== 2) throw new TypeError('Each pair must have a name and a value.');
    return parts;
  });
}
