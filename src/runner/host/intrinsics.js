// Built-ins whose names snippets like to reuse, kept from before the snippet runs.

export const { Array, Date, Map, Promise, Proxy, Reflect, Set, Symbol } = globalThis;
export const { WeakMap, WeakSet, escape, unescape } = globalThis;
export const JSON = { parse: globalThis.JSON.parse, stringify: globalThis.JSON.stringify };
