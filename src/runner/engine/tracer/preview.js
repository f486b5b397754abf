// A mirrored value on one short line. It never runs a getter, a proxy trap or any other code.

import { isObject, mirror, nameOfFunction, page, peek, resultOf, unmirror } from './probe.js';
import { routineOfFunction } from './program.js';
import { shorten } from './text.js';

const MAX_LENGTH = 60;
const MAX_ITEMS = 6;
const MAX_KEYS_TO_LIST = 200;

// Listing an object's keys takes as long as it has keys, so a large one is listed only once.
const large = new WeakSet();
const globalObject = mirror(page);

const sizeOf = (type, object) => Reflect.get(type.prototype, 'size', unmirror(object));

function previewPrimitive(value) {
  if (typeof value === 'string') return JSON.stringify(shorten(value, MAX_LENGTH));
  if (typeof value === 'bigint') return BigInt.asIntN(256, value) === value ? `${value}n` : '…n';
  return Object.is(value, -0) ? '-0' : String(value);
}

function constructorName(object) {
  const constructor = peek(object.proto, 'constructor');
  return nameOfFunction(constructor);
}

function previewProperty(object, key) {
  const descriptor = object.getOwnPropertyDescriptor(key);
  if (!descriptor) return '';
  return 'value' in descriptor ? previewAt(descriptor.value, 1) : '(…)';
}

const list = (items, total) => items.join(', ') + (total > items.length ? ', …' : '');

function previewArray(array) {
  const length = peek(array, 'length');
  const shown = Math.min(length, MAX_ITEMS);
  const items = Array.from({ length: shown }, (_, i) => previewProperty(array, i));
  return `${length > shown ? `(${length}) ` : ''}[${list(items, length)}]`;
}

function previewFields(object) {
  const name = constructorName(object);
  const prefix = name === 'Object' || name === '' ? '' : `${name} `;
  if (large.has(object) || /Array$|^String$/.test(object.class)) return `${prefix}{…}`;

  const keys = Object.keys(unmirror(object));
  if (keys.length > MAX_KEYS_TO_LIST) large.add(object);
  if (keys.length === 0) return prefix ? name : '{}';
  const fields = keys.slice(0, MAX_ITEMS).map((key) => `${key}: ${previewProperty(object, key)}`);
  return `${prefix}{ ${list(fields, keys.length)} }`;
}

function previewError(error) {
  const [name, message] = ['name', 'message'].map((key) => peek(error, key));
  const title = typeof name === 'string' ? name : constructorName(error);
  return typeof message === 'string' && message !== '' ? `${title}: ${message}` : title;
}

function previewPromise(promise, depth) {
  const state = promise.promiseState;
  if (state === 'pending') return 'Promise {<pending>}';
  const result = depth > 0 ? '…' : previewAt(resultOf(promise), 1);
  return `Promise {<${state}>: ${result}}`;
}

function previewAt(value, depth) {
  if (!isObject(value)) return previewPrimitive(value);
  if (value.isProxy) return 'Proxy';
  if (value.callable)
    return `ƒ ${routineOfFunction(value)?.part.name ?? nameOfFunction(value)}`.trim();
  if (value === globalObject) return value.getOwnPropertyDescriptor('window') ? 'Window' : 'global';
  if (value.isError) return previewError(value);
  if (value.isPromise) return previewPromise(value, depth);
  switch (value.class) {
    case 'Array':
      return depth > 0 ? `Array(${peek(value, 'length')})` : previewArray(value);
    case 'Map':
      return `Map(${sizeOf(Map, value)})`;
    case 'Set':
      return `Set(${sizeOf(Set, value)})`;
    case 'Date':
      return new Date(Date.prototype.getTime.call(unmirror(value))).toJSON() ?? 'Invalid Date';
    case 'RegExp':
      return `/${Reflect.get(RegExp.prototype, 'source', unmirror(value))}/`;
    case 'Generator':
    case 'AsyncGenerator':
    case 'Proxy':
      return value.class;
    default:
      return depth > 0
        ? constructorName(value).replace(/^(Object)?$/, '{…}')
        : previewFields(value);
  }
}

export const preview = (value) => shorten(previewAt(value, 0), MAX_LENGTH);

/** The same for a value inside another, whose own contents are left out. */
export const previewInside = (value) => shorten(previewAt(value, 1), MAX_LENGTH);

function previewArgument(value) {
  if (!isObject(value) || !value.callable || value.isProxy) return preview(value);
  const routine = routineOfFunction(value);
  return (routine ? routine.part.name : nameOfFunction(value)) || 'ƒ';
}

/** A call with its mirrored arguments, such as `sum(5, 5)`. */
export function previewCall(name, values, convert = (value) => value) {
  const { length } = values;
  const shown = [];
  for (let i = 0; i < length && i < MAX_ITEMS; i++) shown.push(previewArgument(convert(values[i])));
  return `${name}(${shorten(list(shown, length), MAX_LENGTH)})`;
}

/** The same for arguments that come straight from the page. */
export const previewHostCall = (name, values) => previewCall(name, values, mirror);
