// The document, built from the `// @html` lines. Loading this file brings the whole page to life.

import { setHooks, world } from '../../core.js';
import { Map } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { defineHandlers } from '../../web/event-target.js';
import { CustomEvent, Event } from '../../web/events.js';
import { expose } from '../../web/idl.js';
import { EVENT_TYPES } from '../event-types.js';
import { loading } from '../loading.js';
import { MouseEvent } from '../ui-events.js';
import { refuse } from '../unsupported.js';
import '../window-events.js';
import { DOMTokenList } from './attributes.js';
import { Element, HTMLElement } from './element.js';
import { focus } from './fields.js';
import { parse } from './markup.js';
import { noteIfMissing } from './missing.js';
import { CharacterData, Comment, DocumentFragment, Node, Text, actAsParent } from './node.js';
import { MutationObserver, MutationRecord } from './observer.js';
import { paint } from './paint.js';
import { getComputedStyle } from './style.js';
import { Image, Option, tagClasses } from './tags.js';
import * as tree from './tree.js';
import { HTMLCollection, NodeList, classes, defineAccessors, liveList, wrap } from './wrappers.js';

export { receiveInput } from './input.js';

const { root } = tree;

const html = tree.createElement('html');
const head = tree.adopt(html, tree.createElement('head'));
const body = tree.adopt(html, tree.createElement('body'));
const cookies = new Map();

class Document extends Node {
  getElementById(id) {
    return wrap(noteIfMissing(`#${id}`, tree.findById(`${id}`)));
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

  write() {
    refuse('document.write');
  }

  writeln() {
    refuse('document.writeln');
  }
}
expose(Document, { synchronous: ['getElementById'], prefix: 'document.' });
actAsParent(Document);
defineHandlers(Document.prototype, [...EVENT_TYPES, 'readystatechange', 'visibilitychange']);
classes.set(tree.DOCUMENT, Document);

const titleElement = () => tree.elementsIn(root, 'title')[0];

defineAccessors(Document, {
  documentElement: () => wrap(html),
  head: () => wrap(head),
  body: () => wrap(body),
  activeElement: () => wrap(focus.element ?? body),
  defaultView: () => globalThis,
  readyState: () => loading.readyState,
  visibilityState: () => 'visible',
  hidden: () => false,
  location: () => globalThis.location,
  URL: () => globalThis.location.href,
  forms: () => liveList(HTMLCollection, () => tree.elementsIn(root, 'form')),
  title: {
    get: () => (titleElement() ? tree.textOf(titleElement()).trim() : ''),
    set(_, value) {
      tree.describeChange(`document.title = ${tree.quote(`${value}`)}`);
      if (!titleElement()) tree.insert(head, [tree.createElement('title')]);
      tree.setText(titleElement(), `${value}`);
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
    Text,
    getComputedStyle,
  },
};

tree.insert(body, [parse(world.html, 'body')]);
tree.insert(root, [html]);
loading.document = document;
setHooks({ paint: () => paint(body) });
