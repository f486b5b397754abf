// The page's nodes as plain records, and every way in which they change. Snippets see only the
// wrappers of node.js, so nothing that they overwrite can reach these algorithms.

import { define, pageChanged } from '../../core.js';
import { JSON, Map, Set, defineProperty } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';

export const ELEMENT = 1;
export const TEXT = 3;
export const COMMENT = 8;
export const DOCUMENT = 9;
export const FRAGMENT = 11;

export const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';
export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/**
 * What the other files do about changes.
 * @type {{mutated: Function[], moved: Function[], wrap?: Function}}
 */
export const watchers = {
  /** `(target, fields)` Any change, with the fields of its mutation record. */
  mutated: [],
  /** `(element)` It joined the page or left it. */
  moved: [],
  /** `(node)` The object by which snippets know it. */
  wrap: undefined,
};

/** `version` grows with each change, so that what is worked out from the tree can be kept. */
export const tree = { version: 0 };

let lastNumber = 0;

export function createNode(type, data, tag, attributes) {
  const number = ++lastNumber;
  return { type, number, data, tag, attributes, parent: null, children: [], connected: false, source: undefined };
}

export const createElement = (tag, attributes = []) =>
  createNode(ELEMENT, undefined, tag, new Map(attributes));

export const createText = (data) => createNode(TEXT, data);

export const root = Object.assign(createNode(DOCUMENT), { connected: true });

/** All that is inside `node`, in document order. */
export function descendantsOf(node) {
  const found = [];
  for (const pending = [node]; pending.length > 0;) {
    const next = pending.pop();
    if (next !== node) found.push(next);
    for (let i = next.children.length - 1; i >= 0; i--) pending.push(next.children[i]);
  }
  return found;
}

// A loop rather than `filter`, because each call of a function costs a debugger hook.
export function onlyElements(nodes, tag) {
  const elements = [];
  for (const node of nodes) {
    if (node.type === ELEMENT && (tag === undefined || node.tag === tag)) elements.push(node);
  }
  return elements;
}

export const elementsIn = (node, tag) => onlyElements(descendantsOf(node), tag);

export function closestTag(node, tag) {
  let at = node;
  while (at && at.tag !== tag) at = at.parent;
  return at;
}

export function contains(node, other) {
  let at = other;
  while (at && at !== node) at = at.parent;
  return Boolean(at);
}

export function siblingOf(node, step, type) {
  const siblings = node.parent?.children ?? [];
  for (let i = siblings.indexOf(node) + step; i >= 0 && i < siblings.length; i += step) {
    if (type === undefined || siblings[i].type === type) return siblings[i];
  }
  return null;
}

export function textOf(node) {
  if (node.data !== undefined) return node.data;
  let text = '';
  for (const inner of descendantsOf(node)) if (inner.type === TEXT) text += inner.data;
  return text;
}

export const tagNameOf = ({ tag, namespace }) => (namespace ? tag : tag?.toUpperCase());

export const classesOf = (element) => element.attributes.get('class')?.match(/\S+/g) ?? [];

/** A short selector by which the learner can tell the node. */
export function nameOf(node) {
  if (node.type === DOCUMENT) return 'document';
  if (node.type !== ELEMENT) return node.type === FRAGMENT ? 'fragment' : 'text';
  const id = node.attributes.get('id');
  return id ? `#${id}` : [node.tag, ...classesOf(node).slice(0, 1)].join('.');
}

const elementsById = new Map();
const namedGetters = new Map();

export function findById(id) {
  const elements = elementsById.get(id);
  if (!elements) return null;
  const candidates = elements.size > 1 ? elementsIn(root) : [...elements];
  return candidates.find((element) => elements.has(element));
}

function addId(element) {
  const id = element.attributes.get('id');
  if (!id) return;
  elementsById.set(id, (elementsById.get(id) ?? new Set()).add(element));
  if (id in globalThis) return;

  const get = () => watchers.wrap(findById(id));
  const set = (value) => define(globalThis, { [id]: value });
  namedGetters.set(id, get);
  defineProperty(globalThis, id, { get, set, configurable: true });
}

function removeId(element) {
  const id = element.attributes.get('id');
  const elements = elementsById.get(id);
  if (!elements?.delete(element) || elements.size > 0) return;
  elementsById.delete(id);
  const getter = Object.getOwnPropertyDescriptor(globalThis, id)?.get;
  if (getter && getter === namedGetters.get(id)) delete globalThis[id];
  namedGetters.delete(id);
}

function setConnected(top, connected) {
  for (const node of top.children.length > 0 ? [top].concat(descendantsOf(top)) : [top]) {
    node.connected = connected;
    if (node.type !== ELEMENT) continue;
    if (connected) addId(node);
    else removeId(node);
    for (const watcher of watchers.moved) watcher(node);
  }
}

const MAX_QUOTED = 40;
let code = null;
let lastShown = null;

export function quote(text) {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}

/** Says, as code, what the next changes are. With null, they are not recorded. */
export function describeChange(text) {
  code = text;
  lastShown = null;
}

export function forgetPainted(element) {
  for (let at = element; at; at = at.parent) at.painted = undefined;
}

/**
 * A node's `source` is the text that its children were made from. It lasts while nothing has
 * changed or got hold of them, since until then nobody could tell them from new ones.
 */
export function forgetSource(node) {
  for (let at = node; at; at = at.parent) at.source = undefined;
}

// Records that the screen no longer matches `node`.
function showChange(node) {
  const element = node.data === undefined ? node : node.parent;
  tree.version++;
  forgetPainted(element);
  if (!element?.connected || code === null || element === lastShown) return;
  lastShown = element;
  pageChanged(element.number, nameOf(element), code);
}

function mutated(target, fields) {
  showChange(target);
  for (const watcher of watchers.mutated) watcher(target, fields);
}

/** Changes what a field holds apart from its attributes, which no observer sees. */
export function setState(element, state) {
  Object.assign(element, state);
  mutated(element, { type: 'state' });
}

/** Puts `added`, which have no parent, in place of `count` children from `index` on. */
function splice(parent, index, count, added) {
  if (count === 0 && added.length === 0) return;
  const { children } = parent;
  forgetSource(parent);
  const previousSibling = children[index - 1];
  const nextSibling = children[index + count];
  const removed = children.splice(index, count, ...added);
  for (const node of removed) {
    node.parent = null;
    if (parent.connected) setConnected(node, false);
  }
  for (const node of added) {
    node.parent = parent;
    if (parent.connected) setConnected(node, true);
  }
  mutated(parent, { type: 'childList', added, removed, previousSibling, nextSibling });
}

export function remove(node) {
  if (node.parent) splice(node.parent, node.parent.children.indexOf(node), 1, []);
}

function takeOut(node) {
  if (node.type !== FRAGMENT) {
    remove(node);
    return [node];
  }
  const content = node.children.slice();
  splice(node, 0, content.length, []);
  return content;
}

// Takes nodes out of where they are, and gives them with each fragment replaced by its content.
function release(nodes, parent) {
  if (parent.data !== undefined || nodes.some((node) => contains(node, parent))) {
    throw new DOMException('The new child cannot be put there.', 'HierarchyRequestError');
  }
  const released = nodes.length === 1 ? takeOut(nodes[0]) : nodes.flatMap(takeOut);
  // A node that is given twice goes to its last place.
  return nodes.length === 1 ? released : [...new Set(released.reverse())].reverse();
}

/** Inserts before the child `before`, or at the end. `replaced` is the child just before that. */
export function insert(parent, nodes, before = null, replaced = null) {
  let next = before;
  while (next && nodes.includes(next)) next = siblingOf(next, 1);
  const added = release(nodes, parent);
  const count = replaced?.parent === parent ? 1 : 0;
  const index = next ? parent.children.indexOf(next) : parent.children.length;
  splice(parent, index - count, count, added);
}

export function replace(node, nodes) {
  if (node.parent) insert(node.parent, nodes, siblingOf(node, 1), node);
}

export function replaceChildren(parent, nodes) {
  const added = release(nodes, parent);
  splice(parent, 0, parent.children.length, added);
}

export function setText(node, text) {
  if (node.data === undefined) {
    splice(node, 0, node.children.length, text === '' ? [] : [createText(text)]);
    return;
  }
  const oldValue = node.data;
  node.data = text;
  mutated(node, { type: 'characterData', oldValue });
}

/** A `value` of null removes the attribute. */
export function setAttribute(element, name, value) {
  const oldValue = element.attributes.get(name) ?? null;
  const changesId = name === 'id' && element.connected;
  if (value === null && oldValue === null) return;
  if (changesId) removeId(element);
  if (value === null) element.attributes.delete(name);
  else element.attributes.set(name, value);
  if (changesId) addId(element);
  mutated(element, { type: 'attributes', attributeName: name, oldValue });
}

/** Links a child while building nodes that nothing can be watching yet. */
export function adopt(parent, child) {
  child.parent = parent;
  parent.children.push(child);
  return child;
}

export function clone(node, deep) {
  const { type, tag, data, attributes, value, checked, content } = node;
  const copy = createNode(type, data, tag, attributes && new Map(attributes));
  Object.assign(copy, { value, checked, namespace: node.namespace, hasStarted: node.hasStarted });
  if (content) copy.content = clone(content, deep);
  if (deep) for (const child of node.children) adopt(copy, clone(child, true));
  return copy;
}
