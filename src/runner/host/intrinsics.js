// Built-ins whose names snippets like to reuse, kept from before the snippet runs.

export const { Array, Date, Map, Promise, Reflect, Set, Symbol } = globalThis;
export const { WeakMap, WeakSet, escape, unescape } = globalThis;
export const JSON = { parse: globalThis.JSON.parse, stringify: globalThis.JSON.stringify };

// Descriptors and traps must not inherit a `get` or a `value` that a snippet gives to all objects.
const { Proxy: EngineProxy } = globalThis;
const { defineProperty: defineAsGiven, setPrototypeOf } = Object;

export const defineProperty = (owner, key, descriptor) =>
  defineAsGiven(owner, key, setPrototypeOf(descriptor, null));

/** @type {ProxyConstructor} */
export const Proxy = function (target, traps) {
  return new EngineProxy(target, setPrototypeOf(traps, null));
};
