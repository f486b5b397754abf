// The document, built from the `// @html` lines unless the snippet is a page, which parser.js
// builds. Loading this file brings the whole page to life.

import { addUnsupported } from '../../common/unsupported.js';
import { define, setHooks, world } from '../../core.js';
import { Map, defineProperty } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { defineHandlers } from '../../web/event-target.js';
import { CustomEvent, Event } from '../../web/events.js';
import { expose, stateOf } from '../../web/idl.js';
import { EVENT_TYPES } from '../event-types.js';
import { loading } from '../loading.js';
import { MouseEvent } from '../ui-events.js';
import '../window-events.js';
import { DOMTokenList } from './attributes.js';
import { Element, HTMLElement, SVGElement } from './element.js';
import { focus } from './fields.js';
import { Option, RadioNodeList, ValidityState } from './forms.js';
import { parseDocument } from './markup.js';
import { noteIfMissing } from './missing.js';
import { CharacterData, Comment, DocumentFragment, Node, Text, actAsParent } from './node.js';
import { MutationObserver, MutationRecord } from './observer.js';
import { paint } from './paint.js';
import { Image } from './resources.js';
import { current } from './scripts.js';
import { getComputedStyle } from './style.js';
import { tagClasses } from './tags.js';
import * as tree from './tree.js';
import { HTMLCollection, NodeList, classes, defineAccessors, liveList, wrap } from './wrappers.js';

export { receiveInput } from './input.js';

const { root } = tree;

function createHtml() {
  const html = tree.createElement('html');
  for (const tag of ['head', 'body']) tree.adopt(html, tree.createElement(tag));
  return html;
}

const cookies = new Map();

class Document extends Node {
  getElementById(id) {
    const node = stateOf(this);
    if (node === root) return wrap(noteIfMissing(`#${id}`, tree.findById(`${id}`)));
    return wrap(tree.elementsIn(node).find((it) => it.attributes.get('id') === `${id}`));
  }

  getElementsByName(name) {
    return liveList(NodeList, () =>
      tree.elementsIn(root).filter((it) => it.attributes.get('name') === `${name}`),
    );
  }

  createElement(tag) {
    if (!/^[a-z][^\s/>]*$/i.test(tag)) {
      throw new DOMException(`'${tag}' is not a valid tag name.`, 'InvalidCharacterError');
    }
    return wrap(tree.createElement(`${tag}`.toLowerCase()));
  }

  createElementNS(namespace, tag) {
    if (namespace === tree.HTML_NAMESPACE) return this.createElement(tag);
    return wrap(Object.assign(tree.createElement(`${tag}`), { namespace: `${namespace}` }));
  }

  createTextNode(text) {
    return new Text(`${text}`);
  }

  createComment(text) {
    return new Comment(`${text}`);
  }

  createDocumentFragment() {
    return new DocumentFragment();
  }

  createEvent(kind) {
    if (/^mouse/i.test(kind)) return new MouseEvent('');
    return /^custom/i.test(kind) ? new CustomEvent('') : new Event('');
  }

  importNode(node, deep = false) {
    return node.cloneNode(deep);
  }

  hasFocus() {
    return true;
  }
}
expose(Document, { synchronous: ['getElementById'], prefix: 'document.' });
actAsParent(Document);
addUnsupported(
  Document.prototype,
  'document.',
  'adoptNode createAttribute createNodeIterator createRange createTreeWalker elementFromPoint ' +
    'evaluate execCommand exitFullscreen fonts getAnimations getSelection startViewTransition ' +
    'styleSheets timeline write writeln',
);
defineHandlers(Document.prototype, [...EVENT_TYPES, 'readystatechange', 'visibilitychange']);
classes.set(tree.DOCUMENT, Document);

const partOf = (node, tag) => tree.onlyElements(node.children[0]?.children ?? [], tag)[0];
const titleOf = (node) => tree.elementsIn(node, 'title')[0];
const allOf = (tag) => (node) => liveList(HTMLCollection, () => tree.elementsIn(node, tag));

const implementation = {
  /** A document that is never shown, in which libraries try out markup. */
  createHTMLDocument(title = undefined) {
    const other = tree.createNode(tree.DOCUMENT);
    tree.adopt(other, createHtml());
    if (title !== undefined) wrap(other).title = title;
    return wrap(other);
  },
};

defineAccessors(Document, {
  implementation: () => implementation,
  documentElement: (node) => wrap(node.children[0]),
  head: (node) => wrap(partOf(node, 'head')),
  body: (node) => wrap(partOf(node, 'body')),
  activeElement: () => wrap(focus.element ?? partOf(root, 'body')),
  defaultView: () => globalThis,
  readyState: () => loading.readyState,
  visibilityState: () => 'visible',
  hidden: () => false,
  location: () => globalThis.location,
  URL: () => globalThis.location.href,
  currentScript: () => wrap(current.element),
  scripts: allOf('script'),
  forms: allOf('form'),
  images: allOf('img'),
  links: allOf('a'),
  title: {
    get: (node) => (titleOf(node) ? tree.textOf(titleOf(node)).trim() : ''),
    set(node, value) {
      tree.describeChange(`document.title = ${tree.quote(`${value}`)}`);
      if (!titleOf(node)) tree.insert(partOf(node, 'head'), [tree.createElement('title')]);
      tree.setText(titleOf(node), `${value}`);
    },
  },
  cookie: {
    get: () => [...cookies.values()].join('; '),
    set(_, value) {
      const [pair] = `${value}`.split(';');
      const [name] = pair.trim().split('=');
      if (/;\s*max-age=(0|-)|;\s*expires=[^;]*1970/i.test(value)) cookies.delete(name);
      else cookies.set(name, pair.trim());
    },
  },
});

export const document = wrap(root);

/** Every global of the page but `document`. */
export const interfaces = {
  ...tagClasses,
  ...{ CharacterData, Comment, DOMTokenList, Document, DocumentFragment, Element, HTMLCollection },
  ...{
    HTMLElement,
    Image,
    MutationObserver,
    MutationRecord,
    Node,
    NodeList,
    Option,
    RadioNodeList,
    SVGElement,
    ValidityState,
    Text,
    getComputedStyle,
  },
};

// A form or an image with a name is a property of the document and of the window.
function publishName(element) {
  const name = /^(form|img)$/.test(element.tag) && element.attributes.get('name');
  if (!name) return;
  const isIt = (it) => /^(form|img)$/.test(it.tag) && it.attributes.get('name') === name;
  for (const owner of [document, globalThis].filter((it) => !(name in it))) {
    defineProperty(owner, name, {
      get: () => wrap(tree.elementsIn(root).find(isIt)) ?? undefined,
      set: (value) => define(owner, { [name]: value }),
      configurable: true,
    });
  }
}
tree.watchers.moved.push(publishName);
tree.watchers.mutated.push((element, { attributeName }) => {
  if (attributeName === 'name' && element.connected) publishName(element);
});

if (world.mode !== 'page') tree.insert(root, [parseDocument(`<!doctype html><body>${world.html}`)]);
loading.document = document;
setHooks({ paint: () => paint(partOf(root, 'body')) });
