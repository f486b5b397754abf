// `Node`, text, comments and fragments, and what parents and children have in common.

import { addUnsupported } from '../../common/unsupported.js';
import { builtin, define, world } from '../../core.js';
import { JSON } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { EventTarget } from '../../web/event-target.js';
import { INSPECT, expose, illegalConstructor, stateOf, states } from '../../web/idl.js';
import { noteIfMissing } from './missing.js';
import { selectAll, selectFirst } from './selectors.js';
import * as tree from './tree.js';
import {
  HTMLCollection,
  NodeList,
  classes,
  defineAccessors,
  isNode,
  liveList,
  staticList,
  toNode,
  toNodes,
  wrap,
} from './wrappers.js';

const { COMMENT, DOCUMENT, ELEMENT, FRAGMENT, TEXT, describeChange, quote, root } = tree;

const NAMES = {
  [TEXT]: '#text',
  [COMMENT]: '#comment',
  [DOCUMENT]: '#document',
  [FRAGMENT]: '#document-fragment',
};

/** Describes the next change as a call of `method` with those nodes. */
export function describeCall(method, nodes) {
  const names = nodes.map((node) => (node.type === TEXT ? quote(node.data) : tree.nameOf(node)));
  describeChange(`${method}(${names.slice(0, 3).join(', ')}${names.length > 3 ? ', …' : ''})`);
  return nodes;
}

/** The accessor of a property that reads and replaces a node's text. */
export const textAccessor = (name, get = tree.textOf) => ({
  get,
  set(node, value) {
    const text =
      value === null || (value === undefined && name === 'textContent') ? '' : `${value}`;
    describeChange(`${name} = ${quote(text)}`);
    if (node.type !== DOCUMENT) tree.setText(node, text);
  },
});

function childOf(parent, value, method) {
  const child = toNode(value, method);
  if (child.parent !== parent) {
    throw new DOMException(`${method}: that node is not a child of this one.`, 'NotFoundError');
  }
  return child;
}

export class Node extends EventTarget {
  constructor(node) {
    super();
    if (!node?.children) illegalConstructor();
    node.wrapper = this;
    states.set(this, node);
  }

  hasChildNodes() {
    return stateOf(this).children.length > 0;
  }

  contains(other) {
    return other !== null && tree.contains(stateOf(this), toNode(other, 'contains'));
  }

  isSameNode(other) {
    return this === other;
  }

  getRootNode() {
    return this.parentNode?.getRootNode() ?? this;
  }

  cloneNode(deep = false) {
    return wrap(tree.clone(stateOf(this), deep));
  }

  appendChild(child) {
    tree.insert(stateOf(this), describeCall('appendChild', [toNode(child, 'appendChild')]));
    return child;
  }

  insertBefore(child, reference) {
    const parent = stateOf(this);
    const before =
      reference === null || reference === undefined
        ? null
        : childOf(parent, reference, 'insertBefore');
    tree.insert(parent, describeCall('insertBefore', [toNode(child, 'insertBefore')]), before);
    return child;
  }

  removeChild(child) {
    tree.remove(...describeCall('removeChild', [childOf(stateOf(this), child, 'removeChild')]));
    return child;
  }

  replaceChild(child, old) {
    const replaced = childOf(stateOf(this), old, 'replaceChild');
    tree.replace(replaced, describeCall('replaceChild', [toNode(child, 'replaceChild')]));
    return old;
  }

  [INSPECT]() {
    if (!isNode(this)) return this;
    return this.nodeType === TEXT ? `#text ${JSON.stringify(this.data)}` : this.nodeName;
  }
}
expose(Node, {
  constants: {
    ELEMENT_NODE: ELEMENT,
    TEXT_NODE: TEXT,
    COMMENT_NODE: COMMENT,
    DOCUMENT_NODE: DOCUMENT,
    DOCUMENT_FRAGMENT_NODE: FRAGMENT,
  },
});
addUnsupported(Node.prototype, 'Node.', 'compareDocumentPosition isEqualNode normalize splitText');
defineAccessors(Node, {
  nodeType: (node) => node.type,
  nodeName: (node) => tree.tagNameOf(node) ?? NAMES[node.type],
  nodeValue: () => null,
  textContent: textAccessor('textContent', (node) => (node === root ? null : tree.textOf(node))),
  isConnected: (node) => node.connected,
  ownerDocument: (node) => (node === root ? null : wrap(root)),
  parentNode: (node) => wrap(node.parent),
  parentElement: (node) => (node.parent?.type === ELEMENT ? wrap(node.parent) : null),
  childNodes: (node) => (node.childNodes ??= liveList(NodeList, () => node.children)),
  firstChild: (node) => wrap(node.children[0]),
  lastChild: (node) => wrap(node.children.at(-1)),
  previousSibling: (node) => wrap(tree.siblingOf(node, -1)),
  nextSibling: (node) => wrap(tree.siblingOf(node, 1)),
});

// With no page at all, an empty list too is a sign of pasted code.
function noteIfNone(node, selector, list) {
  if (node === root && world.html === '') noteIfMissing(selector, list.length > 0);
  return list;
}

const PARENT_METHODS = {
  append(...values) {
    tree.insert(stateOf(this), describeCall('append', toNodes(values)));
  },
  prepend(...values) {
    const parent = stateOf(this);
    tree.insert(parent, describeCall('prepend', toNodes(values)), parent.children[0]);
  },
  replaceChildren(...values) {
    tree.replaceChildren(stateOf(this), describeCall('replaceChildren', toNodes(values)));
  },
  querySelector: builtin(
    'querySelector',
    function (selector) {
      const node = stateOf(this);
      const found = selectFirst(node, `${selector}`);
      return wrap(node === root ? noteIfMissing(`${selector}`, found) : found);
    },
    'synchronous-api',
  ),
  querySelectorAll: builtin('querySelectorAll', function (selector) {
    const node = stateOf(this);
    return noteIfNone(node, `${selector}`, staticList(selectAll(node, selector)));
  }),
  getElementsByTagName(tag) {
    const node = stateOf(this);
    const wanted = tag === '*' ? undefined : `${tag}`.toLowerCase();
    return noteIfNone(
      node,
      `${tag}`,
      liveList(HTMLCollection, () => tree.elementsIn(node, wanted)),
    );
  },
  getElementsByClassName(names) {
    const node = stateOf(this);
    const wanted = `${names}`.trim().split(/\s+/);
    const hasAll = (element) => wanted.every((name) => tree.classesOf(element).includes(name));
    const list = liveList(HTMLCollection, () => tree.elementsIn(node).filter(hasAll));
    return noteIfNone(node, `.${wanted.join('.')}`, list);
  },
};

export function actAsParent(Class) {
  define(Class.prototype, PARENT_METHODS);
  defineAccessors(Class, {
    children: (node) =>
      (node.elements ??= liveList(HTMLCollection, () => tree.onlyElements(node.children))),
    childElementCount: (node) => tree.onlyElements(node.children).length,
    firstElementChild: (node) => wrap(node.children.find((child) => child.type === ELEMENT)),
    lastElementChild: (node) => wrap(node.children.findLast((child) => child.type === ELEMENT)),
  });
}

const CHILD_METHODS = {
  before(...values) {
    const node = stateOf(this);
    if (node.parent) tree.insert(node.parent, describeCall('before', toNodes(values)), node);
  },
  after(...values) {
    const node = stateOf(this);
    if (!node.parent) return;
    tree.insert(node.parent, describeCall('after', toNodes(values)), tree.siblingOf(node, 1));
  },
  replaceWith(...values) {
    tree.replace(stateOf(this), describeCall('replaceWith', toNodes(values)));
  },
  remove() {
    tree.remove(...describeCall('removeChild', [stateOf(this)]));
  },
};

export function actAsChild(Class) {
  define(Class.prototype, CHILD_METHODS);
  defineAccessors(Class, {
    previousElementSibling: (node) => wrap(tree.siblingOf(node, -1, ELEMENT)),
    nextElementSibling: (node) => wrap(tree.siblingOf(node, 1, ELEMENT)),
  });
}

export class CharacterData extends Node {
  appendData(text) {
    this.data += text;
  }
}
actAsChild(CharacterData);
defineAccessors(CharacterData, {
  data: textAccessor('data'),
  nodeValue: textAccessor('nodeValue'),
  length: (node) => node.data.length,
});

export class Text extends CharacterData {
  constructor(data = '') {
    super(tree.createText(`${data}`));
  }
}

export class Comment extends CharacterData {
  constructor(data = '') {
    super(tree.createNode(COMMENT, `${data}`));
  }
}

export class DocumentFragment extends Node {
  constructor() {
    super(tree.createNode(FRAGMENT));
  }
}
actAsParent(DocumentFragment);

for (const Class of [Text, Comment, DocumentFragment]) expose(Class, {});
classes.set(TEXT, Text).set(COMMENT, Comment).set(FRAGMENT, DocumentFragment);
