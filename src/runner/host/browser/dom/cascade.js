// Each element's style, from its tag, the page's `<style>` elements and its own attribute.

import { Map, Set } from '../../intrinsics.js';
import { parseBlocks, parseDeclarations } from '../css/syntax.js';
import { expand, toVector } from '../css/values.js';
import { typeOf } from './fields.js';
import { matchesAny, tryParse } from './selectors.js';
import {
  ELEMENT,
  TEXT,
  closestTag,
  elementsIn,
  onlyElements,
  root,
  textOf,
  watchers,
} from './tree.js';

const INHERITED = /^(--|color$|font-|text-(align|decoration)$|visibility$|list-style|white-space$)/;
const IMPORTANT = / !important$/;

const TAG_STYLES = {
  'address article aside body dd details div dl dt fieldset figure footer form header html legend main nav section summary table tbody tfoot thead':
    'display: block',
  'base head link meta noscript script style template title': 'display: none',
  'button img input progress select textarea': 'display: inline-block',
  'p pre blockquote': 'display: block; margin: 8px 0',
  'ul ol': 'display: block; margin: 8px 0; padding-left: 8px',
  'h1 h2 h3 h4 h5 h6': 'display: block; margin: 8px 0; font-weight: bold',
  body: 'padding: 8px',
  h1: 'font-size: 2em',
  h2: 'font-size: 1.5em',
  h3: 'font-size: 1.17em',
  li: 'display: list-item',
  tr: 'display: table-row',
  'td th': 'display: table-cell; padding: 1px 6px',
  hr: 'display: block; margin: 8px 0; border: 1px solid silver',
  'b strong th': 'font-weight: bold',
  'i em': 'font-style: italic',
  'code kbd pre': 'font-family: monospace',
  pre: 'white-space: pre',
  small: 'font-size: 0.83em',
  mark: 'background-color: yellow',
  u: 'text-decoration: underline',
  's del': 'text-decoration: line-through',
  a: 'color: #00e; text-decoration: underline',
};

const tagStyles = new Map();
for (const tags of Object.keys(TAG_STYLES)) {
  const declarations = [...parseDeclarations(TAG_STYLES[tags])].flatMap((pair) => expand(...pair));
  for (const tag of tags.split(' ')) {
    tagStyles.set(tag, { ...tagStyles.get(tag), ...Object.fromEntries(declarations) });
  }
}

// With selectors such as these, a change to one element can restyle others than those inside it.
const SIDEWAYS = /[+~]|-child|-of-type|:empty|:has|:focus-within/;

let sheet = { rules: [], keyframes: new Map(), looksSideways: false };
let sheetChanged = false;
let allStale = false;
const stale = new Set();

/** The elements whose style may have changed since the last call of `takeRestyled`. */
const restyled = new Set();

function readSheets() {
  const blocks = elementsIn(root)
    .filter((element) => element.tag === 'style' || element.sheet !== undefined)
    .flatMap((element) => parseBlocks(element.sheet ?? textOf(element)));
  sheet = { rules: [], keyframes: new Map(), looksSideways: false };
  for (const [prelude, body] of blocks) {
    const name = /^@keyframes\s+(\S+)/.exec(prelude)?.[1];
    if (name) sheet.keyframes.set(name, parseBlocks(body));
    sheet.looksSideways ||= SIDEWAYS.test(prelude);
    for (const selector of tryParse(prelude) ?? []) {
      sheet.rules.push({ list: [selector], declarations: parseDeclarations(body) });
    }
  }
  sheet.rules.sort((a, b) => a.list[0].specificity - b.list[0].specificity);
}

function forgetStaleStyles() {
  if (sheetChanged) readSheets();
  for (const top of allStale || sheetChanged ? [root] : stale) {
    if (stale.has(top.parent)) continue;
    for (const element of [...onlyElements([top]), ...elementsIn(top)]) {
      element.cascaded = undefined;
      restyled.add(element);
    }
  }
  sheetChanged = allStale = false;
  stale.clear();
}

export function takeRestyled() {
  forgetStaleStyles();
  const elements = [...restyled];
  restyled.clear();
  return elements;
}

export function sheetHasChanged() {
  sheetChanged = true;
}

export const keyframesOf = (name) => sheet.keyframes.get(name);

/** Notes a change to `element` that a selector may care about. */
export function restyle(element) {
  stale.add(element);
  allStale ||= sheet.looksSideways;
}

export function inlineStyleOf(element) {
  const text = element.attributes.get('style') ?? '';
  if (element.inline?.text !== text)
    element.inline = { text, declarations: parseDeclarations(text) };
  return element.inline.declarations;
}

function declarationsFor(element) {
  const all = [];
  for (const { list, declarations } of sheet.rules) {
    if (matchesAny(element, list, root)) all.push(...declarations);
  }
  all.push(...inlineStyleOf(element));
  return [...all, ...all.filter(([, value]) => IMPORTANT.test(value))];
}

function resolveFontSize(style, inherited = '16px') {
  const size = style['font-size'];
  const ratio = /^([\d.]+)(em|%)$/.exec(size);
  if (ratio)
    style['font-size'] =
      `${(toVector('font-size', inherited)[0] * ratio[1]) / (ratio[2] === '%' ? 100 : 1)}px`;
  else if (size && !toVector('font-size', size)) style['font-size'] = inherited;
}

function compute(element, outer) {
  const style = { __proto__: null, display: 'inline' };
  for (const name in outer) if (INHERITED.test(name)) style[name] = outer[name];
  Object.assign(style, tagStyles.get(element.tag));
  if (element.attributes.has('hidden') || typeOf(element) === 'hidden') style.display = 'none';
  const isFolded = element.parent?.tag === 'details' && !element.parent.attributes.has('open');
  if (isFolded && element.tag !== 'summary') style.display = 'none';

  const declarations = declarationsFor(element);
  for (const [name, value] of declarations) if (name.startsWith('--')) style[name] = value;
  for (const [name, written] of declarations) {
    const value = written
      .replace(IMPORTANT, '')
      .replace(
        /var\((--[\w-]+)(?:, ?([^)]*))?\)/g,
        (_, variable, fallback) => style[variable] ?? fallback ?? '',
      );
    for (const [longhand, part] of expand(name, value))
      style[longhand] = part === 'inherit' ? outer?.[longhand] : part;
  }
  style.display ??= 'inline';
  resolveFontSize(style, outer?.['font-size']);
  return style;
}

/** The longhand properties that apply to `element`. The object is replaced, never changed. */
export function cascade(element) {
  if (sheetChanged || allStale || stale.size > 0) forgetStaleStyles();
  return (element.cascaded ??= compute(
    element,
    element.parent?.type === ELEMENT ? cascade(element.parent) : undefined,
  ));
}

watchers.moved.push((element) => {
  sheetChanged ||= element.tag === 'style' || element.sheet !== undefined;
});

watchers.mutated.push((target, { attributeName, added, removed }) => {
  if (!target.connected) return;
  if (closestTag(target, 'style')) sheetChanged = true;
  else if (attributeName === 'style') stale.add(target);
  else if (!added) restyle(target.type === TEXT ? target.parent : target);
  else {
    onlyElements(added).forEach(restyle);
    allStale ||= sheet.looksSideways && onlyElements(removed).length > 0;
  }
});
