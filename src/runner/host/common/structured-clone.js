// The HTML standard's structured clone.

import { classOf, define, detachBuffer } from '../core.js';
import { Array, Map, defineProperty } from '../intrinsics.js';
import { DOMException } from '../web/dom-exception.js';
import { states } from '../web/idl.js';

const ERRORS = { EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

function refuse(value, description = `#<${value.constructor?.name ?? 'Object'}>`) {
  throw new DOMException(`${description} could not be cloned.`, 'DataCloneError');
}

function cloneView(view, clone) {
  const length = classOf(view) === 'DataView' ? view.byteLength : view.length;
  return new globalThis[classOf(view)](clone(view.buffer), view.byteOffset, length);
}

/** A copy of `value` that does not hold its children yet. */
function emptyCopy(value, clone) {
  const type = classOf(value);
  if (states.has(value)) refuse(value);
  if (ArrayBuffer.isView(value)) return cloneView(value, clone);
  if (value instanceof DOMException) return new DOMException(value.message, value.name);
  if (type.endsWith('Error')) return newError(value.name);
  switch (type) {
    case 'Object':
    case 'Arguments':
      return {};
    case 'Array':
      return new Array(value.length);
    case 'Map':
    case 'Set':
      return new globalThis[type]();
    case 'Date':
    case 'RegExp':
      return new globalThis[type](value);
    case 'Boolean':
    case 'Number':
    case 'String':
    case 'BigInt':
      return Object(value.valueOf());
    case 'ArrayBuffer':
      return value.slice(0);
    case 'SharedArrayBuffer':
      return value;
    default:
      return refuse(value);
  }
}

function copyChildren(value, copy, clone) {
  const type = classOf(copy);
  if (type === 'Map') {
    for (const [key, item] of [...value]) copy.set(clone(key), clone(item));
  } else if (type === 'Set') {
    for (const item of [...value]) copy.add(clone(item));
  } else if (type.endsWith('Error')) {
    for (const key of ['message', 'cause']) {
      if (Object.hasOwn(value, key)) define(copy, { [key]: clone(value[key]) });
    }
  } else if (type === 'Object' || type === 'Array') {
    const plain = { writable: true, enumerable: true, configurable: true };
    for (const key of Object.keys(value)) {
      defineProperty(copy, key, { ...plain, value: clone(value[key]) });
    }
  }
}

export const newError = (name) => new (Object.hasOwn(ERRORS, name) ? ERRORS[name] : Error)();

/** A copy in which an object may be what `substitute(object, clone)` gives for it instead. */
export function cloneWith(root, transfer, substitute) {
  if (!transfer.every((item) => Object(item) === item && classOf(item) === 'ArrayBuffer')) {
    throw new DOMException('Found invalid object in transferList.', 'DataCloneError');
  }

  const copies = new Map();
  const clone = (value) => {
    if (typeof value === 'function' || typeof value === 'symbol') refuse(value, String(value));
    if (typeof value !== 'object' || value === null) return value;
    if (!copies.has(value)) {
      const other = substitute?.(value, clone);
      copies.set(value, other ?? emptyCopy(value, clone));
      if (!other) copyChildren(value, copies.get(value), clone);
    }
    return copies.get(value);
  };
  const result = clone(root);
  for (const buffer of transfer) detachBuffer(buffer);
  return result;
}

export const structuredClone = (root, options = undefined) =>
  cloneWith(root, [...(options?.transfer ?? [])]);
