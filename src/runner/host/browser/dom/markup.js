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

export const isPlainText = (markup) => !/[<&\r]/.test(markup);

/** The tokens of cir-html.h. Without a `context`, those of a whole page. */
export function tokenize(markup, context = '') {
  const tokens = JSON.parse(parseHtml(`${context}\n${markup.replaceAll('\0', '\ufffd')}`));
  // Or they would inherit an `open` or a `start` that the snippet gave to `Object.prototype`.
  for (const token of tokens) if (token && typeof token !== 'string') Reflect.setPrototypeOf(token, null);
  return tokens;
}

/** The node that a token starts, with no children. */
export function nodeOf(token) {
  if (typeof token === 'string') return createText(token);
  if (!token.open) return createNode(COMMENT, token.comment);
  const element = createElement(token.open, token.attributes);
  if (token.foreign) element.namespace = SVG_NAMESPACE;
  // A script that comes from markup runs only if the page's own parser runs it.
  if (token.open === 'script') element.hasStarted = true;
  return element;
}

function build(fragment, tokens) {
  const parents = [fragment];
  for (const token of tokens) {
    if (token === null) parents.pop();
    else {
      const node = adopt(parents.at(-1), nodeOf(token));
      if (node.tag) parents.push(contentOf(node));
    }
  }
  return fragment;
}

export const parseDocument = (markup) => build(createNode(FRAGMENT), tokenize(markup));

/** The fragment that `markup` makes inside the element `context`, or else inside a body. */
export function parse(markup, context) {
  const fragment = createNode(FRAGMENT);
  const tag = context?.namespace ? 'svg' : (context?.tag ?? 'body');
  if (RAW_TAGS.has(tag) || isPlainText(markup)) {
    if (markup !== '') addText(fragment, markup);
    return fragment;
  }
  return build(fragment, tokenize(markup, tag));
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
