import { addUnsupported } from '../../common/unsupported.js';
import { compileHandler as compileStretch } from '../../core.js';
import { Array } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { defineHandlers, setHandler } from '../../web/event-target.js';
import { INSPECT, expose, stateOf } from '../../web/idl.js';
import { BODY_EVENT_TYPES, EVENT_TYPES } from '../event-types.js';
import {
  createClassList,
  createDataset,
  flagAttribute,
  numberAttribute,
  reflect,
  textAttribute,
} from './attributes.js';
import { clickByScript, moveFocus } from './behavior.js';
import { cascade } from './cascade.js';
import { fieldsOf, focus, formOf, isField } from './fields.js';
import { contentOf, innerMarkup, isPlainText, outerMarkup, parse, parseLines, startTag } from './markup.js';
import { Node, actAsChild, actAsParent, describeCall } from './node.js';
import { matchesAny, parseOrThrow } from './selectors.js';
import { createStyle, measure } from './style.js';
import * as tree from './tree.js';
import { classes, defineAccessors, isNode, toNode, wrap } from './wrappers.js';

const { ELEMENT, TEXT, describeChange, quote, setAttribute } = tree;

const MAX_PRINTED = 200;

function toAttributeName(name) {
  if (!/^[^\s"'>/=]+$/.test(name)) {
    throw new DOMException(`'${name}' is not a valid attribute name.`, 'InvalidCharacterError');
  }
  return `${name}`.toLowerCase();
}

// The parent and the child before which `insertAdjacent…` puts its nodes.
function placeBeside(element, where) {
  const place = {
    beforebegin: [element.parent, element],
    afterbegin: [element, element.children[0]],
    beforeend: [element, null],
    afterend: [element.parent, tree.siblingOf(element, 1)],
  }[`${where}`.toLowerCase()];
  if (!place) throw new DOMException(`'${where}' is not a valid position.`, 'SyntaxError');
  return place;
}

function insertBeside(element, where, method, node) {
  const [parent, before] = placeBeside(element, where);
  if (parent) tree.insert(parent, describeCall(method, [node]), before);
}

export class Element extends Node {
  getAttribute(name) {
    return stateOf(this).attributes.get(`${name}`.toLowerCase()) ?? null;
  }

  getAttributeNames() {
    return [...stateOf(this).attributes.keys()];
  }

  hasAttribute(name) {
    return stateOf(this).attributes.has(`${name}`.toLowerCase());
  }

  hasAttributes() {
    return stateOf(this).attributes.size > 0;
  }

  setAttribute(name, value) {
    describeChange(`setAttribute(${quote(`${name}`)}, ${quote(`${value}`)})`);
    setAttribute(stateOf(this), toAttributeName(name), `${value}`);
  }

  removeAttribute(name) {
    describeChange(`removeAttribute(${quote(`${name}`)})`);
    setAttribute(stateOf(this), `${name}`.toLowerCase(), null);
  }

  getAttributeNS(namespace, name) {
    return this.getAttribute(name);
  }

  setAttributeNS(namespace, name, value) {
    this.setAttribute(name, value);
  }

  toggleAttribute(name, force = undefined) {
    const present = this.hasAttribute(name);
    const wanted = force === undefined ? !present : Boolean(force);
    describeChange(`toggleAttribute(${quote(`${name}`)})`);
    if (wanted !== present) setAttribute(stateOf(this), toAttributeName(name), wanted ? '' : null);
    return wanted;
  }

  matches(selector) {
    return matchesAny(stateOf(this), parseOrThrow(selector), stateOf(this));
  }

  closest(selector) {
    const list = parseOrThrow(selector);
    for (let at = stateOf(this); at?.type === ELEMENT; at = at.parent) {
      if (matchesAny(at, list, stateOf(this))) return wrap(at);
    }
    return null;
  }

  insertAdjacentElement(where, element) {
    insertBeside(
      stateOf(this),
      where,
      'insertAdjacentElement',
      toNode(element, 'insertAdjacentElement'),
    );
    return element;
  }

  insertAdjacentText(where, text) {
    insertBeside(stateOf(this), where, 'insertAdjacentText', tree.createText(`${text}`));
  }

  insertAdjacentHTML(where, markup) {
    const [parent, before] = placeBeside(stateOf(this), where);
    describeChange(`insertAdjacentHTML(${quote(`${where}`)}, ${quote(`${markup}`)})`);
    if (parent) tree.insert(parent, [parse(`${markup}`, parent)], before);
  }

  getBoundingClientRect() {
    const { left, top, width, height } = measure(stateOf(this));
    return { x: left, y: top, width, height, top, right: left + width, bottom: top + height, left };
  }

  // Nothing on the simulated page scrolls.
  scrollIntoView() {}

  scrollTo() {}

  [INSPECT]() {
    if (!isNode(this)) return this;
    const element = stateOf(this);
    const markup = outerMarkup(element);
    const fits = markup.length <= MAX_PRINTED && !markup.includes('\n');
    return fits ? markup : `${startTag(element)}…</${element.tag}>`;
  }
}
expose(Element, {});
actAsParent(Element);
actAsChild(Element);
addUnsupported(
  Element.prototype,
  'Element.',
  'animate attachShadow checkVisibility getAnimations getAttributeNode getClientRects hidePopover ' +
    'requestFullscreen requestPointerLock setHTMLUnsafe setPointerCapture showPopover togglePopover',
);

function isObserved(node) {
  for (let at = node; at; at = at.parent) if (at.registrations?.length > 0) return true;
  return false;
}

const sourceOf = (node, property) =>
  node.source?.property === property ? node.source.text : undefined;

/**
 * Replaces a node's children with `build(text)`. So that `+=` does not take quadratic time, those
 * that would come out the same are kept. `readBack(fragment)` is what the property will give for
 * the new ones, or undefined if they may not be kept in their turn.
 */
function setContent(node, property, text, build, readBack) {
  const old = sourceOf(node, property);
  const kept = old && text.startsWith(old) && !isObserved(node) ? old : '';
  const fragment = build(text.slice(kept.length));
  const added = readBack(fragment, text.slice(kept.length));
  if (kept === '') tree.replaceChildren(node, [fragment]);
  else {
    const [last, first] = [node.children.at(-1), fragment.children[0]];
    if (last.type === TEXT && first?.type === TEXT)
      tree.setText(last, last.data + fragment.children.shift().data);
    tree.insert(node, [fragment]);
  }
  if (added !== undefined) node.source = { property, text: kept + added };
}

// What loads, or runs, does so again each time that it is parsed.
const markupToKeep = (fragment, markup) =>
  /<(img|link|script)/i.test(markup) ? undefined : innerMarkup(fragment);

const markupOf = (value) => (value === null ? '' : `${value}`);
const measured = (side) => (element) => Math.round(measure(element)[side]);

defineAccessors(Element, {
  tagName: tree.tagNameOf,
  localName: (element) => element.tag,
  namespaceURI: (element) => element.namespace ?? tree.HTML_NAMESPACE,
  id: textAttribute('id'),
  className: textAttribute('className', 'class'),
  classList: {
    get: (element) => (element.classList ??= createClassList(element)),
    set: textAttribute('classList', 'class').set,
  },
  attributes: (element) => Array.from(element.attributes, ([name, value]) => ({ name, value })),
  innerHTML: {
    get: (element) => sourceOf(contentOf(element), 'innerHTML') ?? innerMarkup(element),
    set(element, value) {
      const markup = markupOf(value);
      describeChange(`innerHTML = ${quote(markup)}`);
      if (isPlainText(markup)) tree.setText(contentOf(element), markup);
      else if (/^(script|style|textarea)$/.test(element.tag))
        tree.replaceChildren(element, [parse(markup, element)]);
      else {
        const build = (text) => parse(text, element);
        setContent(contentOf(element), 'innerHTML', markup, build, markupToKeep);
      }
    },
  },
  outerHTML: {
    get: outerMarkup,
    set(element, value) {
      const markup = markupOf(value);
      describeChange(`outerHTML = ${quote(markup)}`);
      tree.replace(element, [parse(markup, element.parent)]);
    },
  },
  clientWidth: measured('width'),
  clientHeight: measured('height'),
  scrollWidth: measured('width'),
  scrollHeight: measured('height'),
});
Object.assign(Element.prototype, { scrollTop: 0, scrollLeft: 0 });

// In what this returns, a NUL and a digit stand for that many line breaks around a block.
function renderText(node) {
  if (node.type !== ELEMENT) return '';
  const { display, 'white-space': spacing = '' } = cascade(node);
  if (display === 'none') return '';
  if (node.tag === 'br') return '\n';
  // Until the end, a space that must stay is a NUL and an underscore.
  const render = ({ data }) =>
    spacing.startsWith('pre') ? data.replaceAll(' ', '\0_') : data.replace(/[ \t\r\n]+/g, ' ');
  const text = node.children.map((it) => (it.type === TEXT ? render(it) : renderText(it))).join('');
  const edge = node.tag === 'p' ? '\x002' : '\x001';
  return display.startsWith('inline') ? text : edge + text + edge;
}

const COLLAPSIBLE = /[\t\r\0]|(^|[ \n]) | (\n|$)/;

function innerTextOf(element) {
  if (!element.connected || cascade(element).display === 'none') return tree.textOf(element);
  const source = sourceOf(element, 'innerText');
  if (source !== undefined && !COLLAPSIBLE.test(source)) return source;
  return renderText(element)
    .replace(/^( |\0\d)+|( |\0\d)+$/g, '')
    .replace(/( *\0\d *)+/g, (edges) => (edges.includes('2') ? '\n\n' : '\n'))
    .replace(/ *\n */g, '\n')
    .replace(/ +|\0_/g, ' ');
}

function setInnerText(element, value) {
  const text = markupOf(value);
  describeChange(`innerText = ${quote(text)}`);
  setContent(element, 'innerText', text, parseLines, (_, added) => added);
}

export class HTMLElement extends Element {
  click() {
    clickByScript(stateOf(this));
  }

  focus() {
    moveFocus(stateOf(this));
  }

  blur() {
    if (focus.element === stateOf(this)) moveFocus(null);
  }
}
expose(HTMLElement, { frames: ['blur'], synchronous: ['click', 'focus'] });
defineHandlers(HTMLElement.prototype, EVENT_TYPES);
reflect(HTMLElement, textAttribute, 'title lang dir role');
reflect(HTMLElement, flagAttribute, 'hidden autofocus');
defineAccessors(HTMLElement, {
  innerText: { get: innerTextOf, set: setInnerText },
  tabIndex: numberAttribute('tabIndex', -1),
  offsetLeft: measured('left'),
  offsetTop: measured('top'),
  offsetWidth: measured('width'),
  offsetHeight: measured('height'),
});

export class SVGElement extends Element {}
expose(SVGElement, {});
defineHandlers(SVGElement.prototype, EVENT_TYPES);

for (const Class of [HTMLElement, SVGElement]) {
  defineAccessors(Class, {
    dataset: (element) => (element.dataset ??= createDataset(element)),
    style: {
      get: (element) => (element.style ??= createStyle(element)),
      set: textAttribute('style').set,
    },
  });
}
classes.set(ELEMENT, HTMLElement).set(tree.SVG_NAMESPACE, SVGElement);

const isWindows = ({ tag }, type) => tag === 'body' && BODY_EVENT_TYPES.includes(type);

// A handler sees the properties of its element, then of that one's form, then of the document.
function scopesOf(element) {
  const form = wrap(element.tag === 'form' ? element : isField(element) ? formOf(element) : null);
  const named = { __proto__: null };
  for (const { attributes } of form ? fieldsOf(stateOf(form)) : []) {
    const name = attributes.get('name');
    if (name) named[name] = form[name];
  }
  return [wrap(tree.root), form, named, wrap(element)].filter(Boolean);
}

// Compiled when first called, as browsers do, so that bad code is an error of that event.
function compileHandler(element, name) {
  const code = element.attributes.get(name);
  const target = isWindows(element, name.slice(2)) ? globalThis : wrap(element);
  const stretch = element.handlers?.[name]?.text === code ? element.handlers?.[name] : undefined;
  let traced;
  const { [code]: handler } = {
    [code](event) {
      const scopes = target === globalThis ? [] : scopesOf(element);
      if (stretch) return (traced ??= compileStretch(stretch, name, ['event'], scopes)).call(this, event);
      const opening = scopes.map((_, index) => `with (this[${index}]) `).join('');
      const enclose = new Function(`${opening}return ${new Function('event', code)}`);
      return enclose.call(scopes).call(this, event);
    },
  };
  setHandler(target, name.slice(2), code === undefined ? null : handler);
  element.hasHandlers = true;
}

const isHandlerName = (element, name) =>
  name.startsWith('on') &&
  (EVENT_TYPES.includes(name.slice(2)) || isWindows(element, name.slice(2)));

tree.watchers.moved.push((element) => {
  if (element.hasHandlers) return;
  for (const name of element.attributes.keys())
    if (isHandlerName(element, name)) compileHandler(element, name);
});

tree.watchers.mutated.push((element, { attributeName }) => {
  if (attributeName?.startsWith('data-')) element.refreshDataset?.();
  else if (attributeName && isHandlerName(element, attributeName)) compileHandler(element, attributeName);
});
