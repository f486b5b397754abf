// The views of an element's attributes: reflected properties, `classList` and `dataset`.

import { load } from '../../core.js';
import { Proxy, Set } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { illegalConstructor, stateOf } from '../../web/idl.js';
import { platform } from '../../web/platform.js';
import { classesOf, describeChange, quote, setAttribute } from './tree.js';
import { defineAccessors, listLike, liveIndexes } from './wrappers.js';

export const toKebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const toCamel = (name) => name.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());

export const textAttribute = (property, name = property.toLowerCase()) => ({
  get: (element) => element.attributes.get(name) ?? '',
  set(element, value) {
    describeChange(`${property} = ${quote(`${value}`)}`);
    setAttribute(element, name, `${value}`);
  },
});

/** The URL that an attribute holds, if it holds one. */
export function addressIn(element, name) {
  const { URL } = load('web/url.js');
  const text = element.attributes.get(name);
  const isAddress = text !== undefined && URL.canParse(text, platform.baseUrl);
  return isAddress ? new URL(text, platform.baseUrl) : undefined;
}

export const addressAttribute = (name) => ({
  get: (element) => addressIn(element, name)?.href ?? element.attributes.get(name) ?? '',
  set: textAttribute(name).set,
});

export const flagAttribute = (property, name = property.toLowerCase()) => ({
  get: (element) => element.attributes.has(name),
  set(element, value) {
    describeChange(`${property} = ${Boolean(value)}`);
    setAttribute(element, name, value ? '' : null);
  },
});

export const numberAttribute = (property, fallback) => ({
  get: (element) => Number(element.attributes.get(property.toLowerCase()) ?? fallback),
  set: textAttribute(property).set,
});

/** Gives a class a property of that `kind` for each of the space-separated `names`. */
export function reflect(Class, kind, names) {
  defineAccessors(Class, Object.fromEntries(names.split(' ').map((name) => [name, kind(name)])));
}

function toToken(value) {
  const token = `${value}`;
  if (token === '') throw new DOMException('The token must not be empty.', 'SyntaxError');
  if (/\s/.test(token)) {
    throw new DOMException(`The token '${token}' contains a space.`, 'InvalidCharacterError');
  }
  return token;
}

const tokensOf = (element) => [...new Set(classesOf(element))];

function changeTokens(list, method, values, change) {
  const { element } = stateOf(list);
  const given = values.map(toToken);
  const tokens = [...new Set(change(tokensOf(element), given))];
  if (tokens.length === 0 && !element.attributes.has('class')) return;
  describeChange(`classList.${method}(${given.map(quote).join(', ')})`);
  setAttribute(element, 'class', tokens.join(' '));
}

export class DOMTokenList {
  constructor() {
    illegalConstructor();
  }

  contains(token) {
    return classesOf(stateOf(this).element).includes(`${token}`);
  }

  add(...values) {
    changeTokens(this, 'add', values, (tokens, given) => [...tokens, ...given]);
  }

  remove(...values) {
    changeTokens(this, 'remove', values, (tokens, given) =>
      tokens.filter((token) => !given.includes(token)),
    );
  }

  toggle(token, force = undefined) {
    const present = this.contains(toToken(token));
    const wanted = force === undefined ? !present : Boolean(force);
    if (wanted !== present) this[wanted ? 'add' : 'remove'](token);
    return wanted;
  }

  replace(old, token) {
    if (!this.contains(toToken(old))) return false;
    changeTokens(this, 'replace', [old, token], (tokens, [from, to]) =>
      tokens.map((it) => (it === from ? to : it)),
    );
    return true;
  }

  toString() {
    return this.value;
  }
}
listLike(DOMTokenList, ['forEach', 'keys', 'values', 'entries']);
defineAccessors(DOMTokenList, {
  length: ({ element }) => tokensOf(element).length,
  value: ({ element }) => element.attributes.get('class') ?? '',
});

export const createClassList = (element) =>
  liveIndexes(DOMTokenList, { element }, () => tokensOf(element), String);

export function createDataset(element) {
  const nameOf = (key) => `data-${toKebab(key)}`;
  const read = (key) => (typeof key === 'string' ? element.attributes.get(nameOf(key)) : undefined);
  const keys = () =>
    [...element.attributes.keys()]
      .filter((name) => name.startsWith('data-'))
      .map((name) => toCamel(name.slice(5)));

  // The console prints a proxy's target, so the target mirrors the attributes.
  const mirror = {};
  element.refreshDataset = () => {
    for (const key of Object.keys(mirror)) delete mirror[key];
    for (const key of keys()) mirror[key] = read(key);
  };
  element.refreshDataset();

  return new Proxy(mirror, {
    set(_, key, value) {
      describeChange(`dataset.${key} = ${quote(`${value}`)}`);
      setAttribute(element, nameOf(key), `${value}`);
      return true;
    },
    deleteProperty(_, key) {
      describeChange(`delete dataset.${key}`);
      setAttribute(element, nameOf(key), null);
      return true;
    },
  });
}
