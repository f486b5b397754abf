// What each kind of object shows, before its own properties.

import { classOf, promiseDetails } from '../engine/tracer/probe.js';
import { errorTitle, functionTitle, isError, title } from './identity.js';
import { countOf, spellNumber, spellPrimitive } from './text.js';

/**
 * @typedef {object} Shape
 * @property {string} [base] Stands alone when there are no entries: `[Function: f]`.
 * @property {string} [prefix] Stands before the brackets, which are then always shown.
 * @property {boolean} [isList] Square brackets, and items that may be arranged in rows.
 * @property {() => string[]} [items] The entries that come before the properties.
 * @property {boolean} [isLeaf] Past the depth limit it is still shown by its `base`.
 * @property {PropertyKey[]} keys The properties to show.
 */

const BOXES = { Number, String, Boolean, Symbol, BigInt };
const HUGE_LENGTH = 10_000;
const ENGINE_ERROR_KEYS = ['fileName', 'lineNumber', 'columnNumber'];

const isIndex = (key) => typeof key === 'string' && String(key >>> 0) === key && key < 2 ** 32 - 1;
const moreItems = (count) => (count > 0 ? [`... ${countOf(count, 'more item')}`] : []);
const unknownItems = () => ['<items unknown>'];

/** Listing the keys of a huge array takes seconds, so only those of the items shown are taken. */
function leadingIndices(value, { maxArrayLength }) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (!isList || !(value.length > Math.max(HUGE_LENGTH, maxArrayLength))) return undefined;
  const indices = Array.from({ length: maxArrayLength + 1 }, (_, index) => String(index));
  return indices.every((index) => Object.hasOwn(value, index)) ? indices : undefined;
}

function ownKeys(value, { showHidden }) {
  if (showHidden) return Reflect.ownKeys(value);
  const symbols = Object.getOwnPropertySymbols(value);
  const { propertyIsEnumerable } = Object.prototype;
  return [...Object.keys(value), ...symbols.filter((key) => propertyIsEnumerable.call(value, key))];
}

function arrayItems(array, indices, printer) {
  const entries = [];
  const isFull = () => entries.length >= printer.options.maxArrayLength;
  let next = 0;
  for (const index of [...indices.slice(0, printer.options.maxArrayLength + 1), array.length]) {
    if (index > next && !isFull()) {
      entries.push(`<${countOf(index - next, 'empty item')}>`);
      next = Number(index);
    }
    if (next === array.length || isFull()) break;
    entries.push(printer.propertyValue(array, next++));
  }
  return [...entries, ...moreItems(array.length - next)];
}

function firstItems(iterator, size, { options }, describe) {
  const entries = [];
  for (const item of iterator) {
    if (entries.length >= options.maxArrayLength) break;
    entries.push(describe(item));
  }
  return [...entries, ...moreItems(size - entries.length)];
}

function arrayShape(array, identity, keys, printer) {
  const isPlain = identity.name === 'Array' && !identity.tag;
  return {
    prefix: isPlain ? '' : title(identity, 'Array', `(${array.length})`),
    isList: true,
    items: () => arrayItems(array, keys.filter(isIndex), printer),
    keys: keys.filter((key) => !isIndex(key)),
  };
}

function typedArrayShape(array, identity, keys, printer) {
  const describe = (number) => spellNumber(number, printer.options.numericSeparator);
  const values = Uint8Array.prototype.values.call(array);
  return {
    prefix: title(identity, classOf(array), `(${array.length})`),
    isList: true,
    items: () => firstItems(values, array.length, printer, describe),
    keys: keys.filter((key) => !isIndex(key)),
  };
}

function collectionShape(collection, type, identity, printer) {
  const { prototype } = type;
  const size = Reflect.get(prototype, 'size', collection);
  const describe = ([key, value]) =>
    type === Map ? `${printer.child(key)} => ${printer.child(value)}` : printer.child(value);
  return {
    prefix: title(identity, type.name, `(${size})`),
    items:
      size > 0 && (() => firstItems(prototype.entries.call(collection), size, printer, describe)),
  };
}

function bufferItems(buffer, { options }) {
  const bytes = new Uint8Array(buffer).subarray(0, options.maxArrayLength);
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0'));
  const cut = buffer.byteLength - bytes.length;
  if (cut > 0) hex.push(`... ${countOf(cut, 'more byte')}`);
  return [`[Uint8Contents]: <${hex.join(' ')}>`, `[byteLength]: ${buffer.byteLength}`];
}

function promiseItems(promise, printer) {
  const { state, value } = promiseDetails(promise);
  if (state === 'pending') return ['<pending>'];
  return [`${state === 'rejected' ? '<rejected> ' : ''}${printer.child(value)}`];
}

function errorShape(error, identity, keys, printer) {
  const text = errorTitle(error, identity);
  const isRepeated = (key) =>
    ['name', 'message', 'stack'].includes(key) && (key === 'stack' || text.includes(error[key]));
  const isEngines = (key) => ENGINE_ERROR_KEYS.includes(key) && !Object.keys(error).includes(key);
  const shown = new Set(keys.filter((key) => !isRepeated(key) && !isEngines(key)));
  if (Object.hasOwn(error, 'cause')) shown.add('cause');
  if (Object.hasOwn(error, 'errors') && Array.isArray(error.errors)) shown.add('errors');
  return { base: text.replaceAll('\n', `\n${' '.repeat(printer.indent)}`), keys: [...shown] };
}

function boxShape(box, type, { name, tag }, keys, { options }) {
  const value = BOXES[type].prototype.valueOf.call(box);
  const kind = name === type ? type : `${type} (${name ?? 'null prototype'})`;
  const text = spellPrimitive(value, { ...options, compact: true }, 0);
  return {
    base: `[${kind}: ${text}]${tag && tag !== name ? ` [${tag}]` : ''}`,
    keys: keys.slice(type === 'String' ? value.length : 0),
  };
}

function withTitleUnlessPlain(identity, type, text) {
  const name = title(identity, type);
  return { base: name === type ? text : `${name} ${text}` };
}

function dateText(date) {
  const { getTime, toISOString } = Date.prototype;
  return Number.isNaN(getTime.call(date)) ? 'Invalid Date' : toISOString.call(date);
}

function plainPrefix(identity) {
  if (identity.name === null && identity.tag === 'Module') return '[Module: null prototype]';
  const prefix = title(identity, 'Object');
  return prefix === 'Object' ? '' : prefix;
}

function shapeByClass(value, identity, keys, printer) {
  const type = classOf(value);
  const titled = (items) => ({ prefix: title(identity, type), items });
  switch (type) {
    case 'Map':
      return collectionShape(value, Map, identity, printer);
    case 'Set':
      return collectionShape(value, Set, identity, printer);
    case 'Arguments':
      return { prefix: '[Arguments]' };
    case 'Date':
      return withTitleUnlessPlain(identity, type, dateText(value));
    case 'RegExp':
      return { ...withTitleUnlessPlain(identity, type, String(new RegExp(value))), isLeaf: true };
    case 'Promise':
      return titled(() => promiseItems(value, printer));
    case 'WeakMap':
    case 'WeakSet':
      return titled(unknownItems);
    case 'Map Iterator':
    case 'Set Iterator':
      return { prefix: `[${type}]`, items: unknownItems };

    case 'ArrayBuffer':
    case 'SharedArrayBuffer':
      return titled(() => bufferItems(value, printer));
    case 'DataView':
      return titled(() =>
        ['byteLength', 'byteOffset', 'buffer'].map(
          (key) => `[${key}]: ${printer.child(value[key])}`,
        ),
      );
    default:
      if (Object.hasOwn(BOXES, type)) return boxShape(value, type, identity, keys, printer);
      if (ArrayBuffer.isView(value)) return typedArrayShape(value, identity, keys, printer);
      if (isError(value)) return errorShape(value, identity, keys, printer);
      return { prefix: plainPrefix(identity) };
  }
}

/** @returns {Shape} */
export function shapeOf(value, identity, printer) {
  const keys = leadingIndices(value, printer.options) ?? ownKeys(value, printer.options);
  if (typeof value === 'function') return { base: functionTitle(value, identity), keys };
  if (Array.isArray(value)) return arrayShape(value, identity, keys, printer);
  return { keys, ...shapeByClass(value, identity, keys, printer) };
}
