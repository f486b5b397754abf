import { Array } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { defineHandlers, setHandler } from '../../web/event-target.js';
import { INSPECT, expose, stateOf } from '../../web/idl.js';
import { EVENT_TYPES } from '../event-types.js';
import { refuse } from '../unsupported.js';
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
import { focus } from './fields.js';
import { contentOf, innerMarkup, isPlainText, outerMarkup, parse, startTag } from './markup.js';
import { Node, actAsChild, actAsParent, describeCall, textAccessor } from './node.js';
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
    if (parent) tree.insert(parent, [parse(`${markup}`, parent.tag)], before);
  }

  getBoundingClientRect() {
    const { left, top, width, height } = measure(stateOf(this));
    return { x: left, y: top, width, height, top, right: left + width, bottom: top + height, left };
  }

  // Nothing on the simulated page scrolls.
  scrollIntoView() {}

  scrollTo() {}

  animate() {
    refuse('Element.animate');
  }

  attachShadow() {
    refuse('Element.attachShadow');
  }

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

const markupOf = (value) => (value === null ? '' : `${value}`);
const measured = (side) => (element) => Math.round(measure(element)[side]);

defineAccessors(Element, {
  tagName: (element) => element.tag.toUpperCase(),
  localName: (element) => element.tag,
  id: textAttribute('id'),
  className: textAttribute('className', 'class'),
  classList: {
    get: (element) => (element.classList ??= createClassList(element)),
    set: textAttribute('classList', 'class').set,
  },
  attributes: (element) => Array.from(element.attributes, ([name, value]) => ({ name, value })),
  innerHTML: {
    get: innerMarkup,
    set(element, value) {
      const markup = markupOf(value);
      describeChange(`innerHTML = ${quote(markup)}`);
      if (isPlainText(markup)) tree.setText(contentOf(element), markup);
      else tree.replaceChildren(contentOf(element), [parse(markup, element.tag)]);
    },
  },
  outerHTML: {
    get: outerMarkup,
    set(element, value) {
      const markup = markupOf(value);
      describeChange(`outerHTML = ${quote(markup)}`);
      tree.replace(element, [parse(markup, element.parent?.tag)]);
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
  if (node.type !== ELEMENT) return node.type === TEXT ? node.data.replace(/[ \t\r\n]+/g, ' ') : '';
  const { display } = cascade(node);
  if (display === 'none') return '';
  if (node.tag === 'br') return '\n';
  const text = node.tag === 'pre' ? tree.textOf(node) : node.children.map(renderText).join('');
  const edge = node.tag === 'p' ? '\x002' : '\x001';
  return display.startsWith('inline') ? text : edge + text + edge;
}

function innerTextOf(element) {
  if (!element.connected || cascade(element).display === 'none') return tree.textOf(element);
  return renderText(element)
    .replace(/^( |\0\d)+|( |\0\d)+$/g, '')
    .replace(/( *\0\d *)+/g, (edges) => (edges.includes('2') ? '\n\n' : '\n'));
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
  innerText: textAccessor('innerText', innerTextOf),
  tabIndex: numberAttribute('tabIndex', -1),
  dataset: (element) => (element.dataset ??= createDataset(element)),
  style: {
    get: (element) => (element.style ??= createStyle(element)),
    set: textAttribute('style').set,
  },
  offsetLeft: measured('left'),
  offsetTop: measured('top'),
  offsetWidth: measured('width'),
  offsetHeight: measured('height'),
});
classes.set(ELEMENT, HTMLElement);

// Compiled when first called, as browsers do, so that bad code is an error of that event.
function compileHandler(element, name) {
  const code = element.attributes.get(name);
  const { [code]: handler } = {
    [code](event) {
      return new Function('event', code).call(this, event);
    },
  };
  setHandler(wrap(element), name.slice(2), code === undefined ? null : handler);
  element.hasHandlers = true;
}

const isHandlerName = (name) => name.startsWith('on') && EVENT_TYPES.includes(name.slice(2));

tree.watchers.moved.push((element) => {
  if (element.hasHandlers) return;
  for (const name of element.attributes.keys())
    if (isHandlerName(name)) compileHandler(element, name);
});

tree.watchers.mutated.push((element, { attributeName }) => {
  if (attributeName?.startsWith('data-')) element.refreshDataset?.();
  else if (attributeName && isHandlerName(attributeName)) compileHandler(element, attributeName);
});
