// `element.style` and `getComputedStyle`.

import { Map, Proxy, Reflect } from '../../intrinsics.js';
import { create, expose, illegalConstructor, showAs, stateOf, states } from '../../web/idl.js';
import { normalize, serializeDeclarations, parseDeclarations } from '../css/syntax.js';
import { INITIAL, expand, formatVector, toVector } from '../css/values.js';
import { toKebab } from './attributes.js';
import { cascade, inlineStyleOf } from './cascade.js';
import { flushStyle, isRendered, movingValue } from './motion.js';
import { describeChange, quote, setAttribute } from './tree.js';
import { toNode } from './wrappers.js';

const WRITTEN_AS_NUMBERS = /color$|^(opacity|transform|font-size)$/;
const FONT_WEIGHTS = { normal: '400', bold: '700' };

function write(element, name, written, code) {
  const declarations = new Map(inlineStyleOf(element));
  const text = written === null ? '' : `${written}`;
  const value = text === '' ? '' : normalize(name, text);
  if (value === null || value === (declarations.get(name) ?? '')) return;
  if (value === '') declarations.delete(name);
  else declarations.set(name, value);
  describeChange(`${code} = ${quote(text)}`);
  setAttribute(element, 'style', serializeDeclarations(declarations));
}

function readInline(element, name) {
  const declarations = inlineStyleOf(element);
  const value =
    declarations.get(name) ??
    new Map([...declarations].flatMap((pair) => expand(...pair))).get(name);
  return value?.replace(' !important', '') ?? '';
}

function readComputed(element, name) {
  if (!element.connected) return '';
  flushStyle();
  const moving = movingValue(element, name);
  if (moving) return formatVector(name, moving);
  const value = cascade(element)[name] ?? INITIAL[name] ?? '';
  if (name === 'font-weight') return FONT_WEIGHTS[value] ?? value;
  const vector = WRITTEN_AS_NUMBERS.test(name) && value !== 'none' && toVector(name, value);
  return vector ? formatVector(name, vector) : value;
}

/** The box of `element` as far as its style gives it in pixels: there is no layout to measure. */
export function measure(element) {
  flushStyle();
  const style = cascade(element);
  const vectorOf = (name) => movingValue(element, name) ?? toVector(name, style[name]);
  const pixels = (name) => (isRendered(element) ? (vectorOf(name)?.[0] ?? 0) : 0);
  return {
    left: pixels('left'),
    top: pixels('top'),
    width: pixels('width'),
    height: pixels('height'),
  };
}

class CSSStyleDeclaration {
  constructor() {
    illegalConstructor();
  }

  get cssText() {
    return serializeDeclarations(inlineStyleOf(stateOf(this).element));
  }

  set cssText(text) {
    describeChange(`style.cssText = ${quote(`${text}`)}`);
    setAttribute(
      stateOf(this).element,
      'style',
      serializeDeclarations(parseDeclarations(`${text}`)),
    );
  }

  get length() {
    return inlineStyleOf(stateOf(this).element).size;
  }

  getPropertyValue(name) {
    const { element, read } = stateOf(this);
    return read(element, `${name}`);
  }

  setProperty(name, value) {
    write(stateOf(this).element, `${name}`, value, `style[${quote(`${name}`)}]`);
  }

  removeProperty(name) {
    const value = this.getPropertyValue(name);
    this.setProperty(name, '');
    return value;
  }
}
expose(CSSStyleDeclaration, {});
showAs(CSSStyleDeclaration, (style) => Object.fromEntries(inlineStyleOf(stateOf(style).element)));

function createDeclaration(element, read) {
  const state = { element, read };
  const isProperty = (target, key) =>
    typeof key === 'string' && !(key in target) && !['then', 'toJSON'].includes(key);
  const proxy = new Proxy(create(CSSStyleDeclaration, state), {
    get: (target, key) => (isProperty(target, key) ? read(element, toKebab(key)) : target[key]),
    has: (target, key) => typeof key === 'string' || key in target,
    set(target, key, value) {
      if (read === readComputed) throw new TypeError('A computed style cannot be changed.');
      if (!isProperty(target, key)) return Reflect.set(target, key, value);
      write(element, toKebab(key), value, `style.${key}`);
      return true;
    },
  });
  states.set(proxy, state);
  return proxy;
}

export const createStyle = (element) => createDeclaration(element, readInline);

export const getComputedStyle = (element) =>
  createDeclaration(toNode(element, 'getComputedStyle'), readComputed);
