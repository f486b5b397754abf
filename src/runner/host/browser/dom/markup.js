// From markup to nodes and back.

import { parseHtml } from '../../core.js';
import { JSON, Reflect, Set } from '../../intrinsics.js';
import {
  COMMENT,
  FRAGMENT,
  SVG_NAMESPACE,
  TEXT,
  adopt,
  createElement,
  createNode,
  createText,
  onlyElements,
} from './tree.js';

const VOID_TAGS = new Set(
  'area base br col embed hr img input link meta source track wbr'.split(' '),
);
const RAW_TAGS = new Set(['script', 'style']);
const ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\u00a0': '&nbsp;' };

/** The node whose children `innerHTML` stands for: a template keeps its own apart. */
export const contentOf = (node) =>
  node.tag === 'template' ? (node.content ??= createNode(FRAGMENT)) : node;

function addText(parent, text) {
  const last = parent.children.at(-1);
  if (last?.type === TEXT) last.data += text;
  else adopt(parent, createText(text));
}

// libxml2 reads HTML 4, which has no implied `tbody` and fewer void elements.
function open(parent, context, token) {
  const element = createElement(token.open, token.attributes);
  if (element.tag === 'svg' || parent.namespace) element.namespace = SVG_NAMESPACE;
  if (element.tag !== 'tr' || context !== 'table') return adopt(parent, element);
  const last = onlyElements(parent.children).at(-1);
  return adopt(last?.tag === 'tbody' ? last : adopt(parent, createElement('tbody')), element);
}

export const isPlainText = (markup) => !/[<&]/.test(markup);

/** The fragment that `markup` makes inside an element with the tag `context`. */
export function parse(markup, context) {
  const fragment = createNode(FRAGMENT);
  if (RAW_TAGS.has(context) || isPlainText(markup)) {
    if (markup !== '') addText(fragment, markup);
    return fragment;
  }

  const parents = [fragment];
  for (const token of JSON.parse(parseHtml(markup))) {
    // Or it would inherit an `open` or a `close` that the snippet gave to `Object.prototype`.
    if (typeof token !== 'string') Reflect.setPrototypeOf(token, null);
    const parent = parents.at(-1);
    if (typeof token === 'string') addText(parent, token);
    else if (token.body) fragment.bodyAttributes = token.attributes;
    else if (token.open) {
      const element = open(parent, parent === fragment ? context : parent.tag, token);
      if (!VOID_TAGS.has(element.tag)) parents.push(contentOf(element));
    } else if (!token.close) adopt(parent, createNode(COMMENT, token.comment));
    else if (!VOID_TAGS.has(token.close) && parents.length > 1) parents.pop();
  }
  return fragment;
}

/** The fragment that `innerText` makes of `text`. */
export function parseLines(text) {
  const fragment = createNode(FRAGMENT);
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (index > 0) adopt(fragment, createElement('br'));
    if (line !== '') addText(fragment, line);
  });
  return fragment;
}

const escape = (text, pattern) => text.replace(pattern, (character) => ESCAPES[character]);

export const innerMarkup = (node) => contentOf(node).children.map(outerMarkup).join('');

export function startTag({ tag, attributes }) {
  let text = `<${tag}`;
  for (const [name, value] of attributes) text += ` ${name}="${escape(value, /[&"<>\u00a0]/g)}"`;
  return `${text}>`;
}

export function outerMarkup(node) {
  if (node.type === COMMENT) return `<!--${node.data}-->`;
  if (node.type === TEXT) {
    return RAW_TAGS.has(node.parent?.tag) ? node.data : escape(node.data, /[&<>\u00a0]/g);
  }
  if (VOID_TAGS.has(node.tag)) return startTag(node);
  return `${startTag(node)}${innerMarkup(node)}</${node.tag}>`;
}
