// `localStorage` and `sessionStorage`, which start each run empty.

import { builtin } from '../core.js';
import { Map, Proxy } from '../intrinsics.js';
import {
  create,
  expose,
  illegalConstructor,
  requireArguments,
  showAs,
  stateOf,
  states,
} from '../web/idl.js';

export class Storage {
  constructor() {
    illegalConstructor();
  }

  get length() {
    return stateOf(this).size;
  }

  key(index) {
    return [...stateOf(this).keys()][index] ?? null;
  }

  getItem(key) {
    return stateOf(this).get(`${key}`) ?? null;
  }

  setItem(key, value) {
    requireArguments('setItem', arguments.length, 2);
    stateOf(this).set(`${key}`, `${value}`);
  }

  removeItem(key) {
    stateOf(this).delete(`${key}`);
  }

  clear() {
    stateOf(this).clear();
  }
}
expose(Storage, {});
showAs(Storage, (storage) => Object.fromEntries(stateOf(storage)));

function createStorage(name) {
  const items = new Map();
  const frames = Object.create(null);
  for (const method of ['getItem', 'setItem', 'removeItem', 'clear']) {
    frames[method] = builtin(`${name}.${method}`, Storage.prototype[method], 'synchronous-api');
  }
  const proxy = new Proxy(create(Storage, items), {
    get: (target, key) => frames[key] ?? (key in target ? target[key] : items.get(key)),
    has: (target, key) => key in target || items.has(key),
    set: (_, key, value) => Boolean(items.set(`${key}`, `${value}`)),
    deleteProperty: (_, key) => items.delete(key) || true,
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      items.has(key)
        ? { value: items.get(key), writable: true, enumerable: true, configurable: true }
        : undefined,
  });
  states.set(proxy, items);
  return proxy;
}

export const localStorage = createStorage('localStorage');
export const sessionStorage = createStorage('sessionStorage');
