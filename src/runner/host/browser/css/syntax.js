// The text of declarations and style sheets.

import { Array, Map } from '../../intrinsics.js';
import { formatColor, parseColor } from './colors.js';

const TAKES_LENGTH =
  /^((min-|max-)?(width|height)|left|top|right|bottom|font-size|gap|border-(radius|width)|(margin|padding)(-\w+)?)$/;
const COLOR_KEYWORD = /^(inherit|initial|unset|currentcolor)$|var\(/i;

/** Splits at each `separator` that is outside brackets and quotes. */
export function splitOutside(text, separator) {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|\\.|[\w.%#-]+|./gs)) {
    if (token === '(' || token === '[') depth++;
    else if (token === ')' || token === ']') depth--;
    if (depth === 0 && token === separator) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

export const wordsOf = (value) => splitOutside(value, ' ').filter(Boolean);

/** A value as browsers keep it, or null if they would ignore it, as they do `width: 100`. */
export function normalize(name, written) {
  const value = written.trim().replace(/\s+/g, ' ');
  if (name.startsWith('--')) return value;
  if (/NaN|undefined|;/.test(value)) return null;
  if (TAKES_LENGTH.test(name) && Number.isFinite(Number(value)))
    return Number(value) === 0 ? '0px' : null;
  if (name === 'opacity' && Number.isFinite(Number(value)))
    return `${Number(Number(value).toPrecision(6))}`;

  const color = /color$|^background$/.test(name) ? parseColor(value) : null;
  if (color) return /^[a-z]+$/i.test(value) ? value.toLowerCase() : formatColor(color);
  if (/(^|-)color$/.test(name) && !COLOR_KEYWORD.test(value)) return null;
  return name === 'transform'
    ? value.replace(/, ?/g, ', ').replace(/(translate\w?\()0\)/, '$10px)')
    : value;
}

/** A map from each property to its value, which keeps any `!important`. */
export function parseDeclarations(text) {
  const declarations = new Map();
  for (const part of splitOutside(text, ';')) {
    const [, written, rest, important] = /^([\w-]+)\s*:(.+?)(!\s*important)?$/is.exec(part) ?? [];
    const name = written?.startsWith('--') ? written : written?.toLowerCase();
    const value = name && normalize(name, rest);
    if (value) declarations.set(name, important ? `${value} !important` : value);
  }
  return declarations;
}

export const serializeDeclarations = (declarations) =>
  Array.from(declarations, ([name, value]) => `${name}: ${value};`).join(' ');

/** The `[prelude, body]` of each outermost block. */
export function parseBlocks(sheet) {
  const text = sheet.replace(/\/\*.*?\*\//gs, '');
  const blocks = [];
  let [depth, start, opening] = [0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(/[{};]/g)) {
    if (mark === '{' && depth++ === 0) opening = index;
    if (mark === '}' && depth > 0 && --depth === 0) {
      blocks.push([text.slice(start, opening).trim(), text.slice(opening + 1, index)]);
    }
    if (depth === 0) start = index + 1;
  }
  return blocks;
}
