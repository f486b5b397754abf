// The objects by which snippets know nodes and lists of nodes.

import { define } from '../../core.js';
import { Array, Map, Proxy, Symbol, defineProperty } from '../../intrinsics.js';
import { create, expose, illegalConstructor, showAs, stateOf, states } from '../../web/idl.js';
import { createText, forgetSource, tree, watchers } from './tree.js';

/** The class of each type of node, and of each tag or namespace that has its own. */
export const classes = new Map();

export function wrap(node) {
  if (!node) return null;
  forgetSource(node.parent);
  return (node.wrapper ??= create(
    classes.get(node.namespace ?? node.tag) ?? classes.get(node.type),
    node,
  ));
}
watchers.wrap = wrap;

export const isNode = (value) => states.get(value)?.children !== undefined;

export function toNode(value, method) {
  if (!isNode(value)) throw new TypeError(`${method}: the argument is not of type 'Node'.`);
  return states.get(value);
}

/** The nodes for the arguments of `append` and its kin, where anything else is text. */
export const toNodes = (values) =>
  values.map((value) => (isNode(value) ? states.get(value) : createText(`${value}`)));

/**
 * Adds accessors whose `get(node)` and `set(node, value)` are given the record.
 * @typedef {(node: any) => unknown} Getter
 * @param {Function} Class
 * @param {Record<string, Getter | {get: Getter, set: (node: any, value: any) => void}>} accessors
 */
export function defineAccessors(Class, accessors) {
  for (const name of Object.keys(accessors)) {
    const { get, set } =
      typeof accessors[name] === 'function'
        ? { get: accessors[name], set: undefined }
        : accessors[name];
    defineProperty(Class.prototype, name, {
      get() {
        return get(stateOf(this));
      },
      set:
        set &&
        function (value) {
          set(stateOf(this), value);
        },
      enumerable: true,
      configurable: true,
    });
  }
}

export const hasName = ({ attributes }, name) =>
  name !== '' && (attributes.get('id') === name || attributes.get('name') === name);

export class NodeList {
  constructor() {
    illegalConstructor();
  }
}

export class HTMLCollection {
  constructor() {
    illegalConstructor();
  }

  namedItem(name) {
    return wrap(stateOf(this).nodes().find((node) => hasName(node, name)));
  }
}

/** Makes a class whose instances have indexes and a `length` iterable and printable as a list. */
export function listLike(Class, borrowed) {
  expose(Class, {});
  showAs(Class, (list) => [...list]);
  define(Class.prototype, {
    item(index) {
      return this[index] ?? null;
    },
  });
  for (const key of [Symbol.iterator, ...borrowed]) {
    define(Class.prototype, { [key]: Array.prototype[key] });
  }
}

listLike(NodeList, ['forEach', 'keys', 'values', 'entries']);
listLike(HTMLCollection, []);
for (const Class of [NodeList, HTMLCollection]) {
  defineAccessors(Class, { length: (state) => state.nodes().length });
}

const isIndex = (key) => typeof key === 'string' && /^(0|[1-9]\d*)$/.test(key);

/** An instance whose indexes always show `items()`, each through `present`. */
export function liveIndexes(Class, state, items, present) {
  const target = create(Class, state);
  const holds = (key) => isIndex(key) && key < items().length;
  const proxy = new Proxy(target, {
    get(_, key) {
      if (holds(key)) return present(items()[key]);
      if (key in target || typeof key !== 'string') return target[key];
      return target.namedItem?.(key) ?? undefined;
    },
    has: (_, key) => holds(key) || key in target,
    ownKeys: () => Object.keys(items()),
    getOwnPropertyDescriptor: (_, key) =>
      holds(key)
        ? { __proto__: null, value: present(items()[key]), enumerable: true, configurable: true }
        : undefined,
  });
  states.set(proxy, state);
  return proxy;
}

/** A list that follows the tree. `find` is called again only after a change. */
export function liveList(Class, find) {
  let version;
  let found;
  function nodes() {
    if (version !== tree.version) found = find();
    ({ version } = tree);
    return found;
  }
  return liveIndexes(Class, { nodes }, nodes, wrap);
}

export const staticList = (nodes) =>
  Object.assign(create(NodeList, { nodes: () => nodes }), nodes.map(wrap));
