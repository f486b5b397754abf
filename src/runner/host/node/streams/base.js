// What all of Node.js's streams share: their base class, their options and their errors.

import { builtin, define, inspect } from '../../core.js';
import { Reflect, defineProperty } from '../../intrinsics.js';
import { Buffer } from '../buffer.js';
import { EventEmitter } from '../emitter.js';
import { codedError, invalidType } from '../errors.js';

/** @typedef {Record<string | symbol, any>} AnyStream A snippet may extend or imitate any part. */
/** @typedef {Record<string, any>} Options */
/** @typedef {(error?: any, value?: any) => void} Callback */

const MESSAGES = {
  ERR_MULTIPLE_CALLBACK: 'Callback called multiple times',
  ERR_METHOD_NOT_IMPLEMENTED: 'The %s method is not implemented',
  ERR_STREAM_ALREADY_FINISHED: 'Cannot call %s after a stream was finished',
  ERR_STREAM_CANNOT_PIPE: 'Cannot pipe, not readable',
  ERR_STREAM_DESTROYED: 'Cannot call %s after a stream was destroyed',
  ERR_STREAM_NULL_VALUES: 'May not write null values to stream',
  ERR_STREAM_PREMATURE_CLOSE: 'Premature close',
  ERR_STREAM_PUSH_AFTER_EOF: 'stream.push() after EOF',
  ERR_STREAM_UNABLE_TO_PIPE: 'Cannot pipe to a closed or destroyed stream',
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: 'stream.unshift() after end event',
  ERR_STREAM_WRITE_AFTER_END: 'write after end',
};

/**
 * @param {keyof typeof MESSAGES} code
 * @param {string} [name] What stands for `%s`.
 * @returns {Error}
 */
export function streamError(code, name = '') {
  const Type = code === 'ERR_STREAM_NULL_VALUES' ? TypeError : Error;
  return codedError(Type, code, MESSAGES[code].replace('%s', name));
}

/** @param {unknown} chunk */
export const invalidChunk = (chunk) =>
  invalidType('chunk', 'of type string or an instance of Buffer, TypedArray, or DataView', chunk);

/**
 * @param {ArrayBufferView} view
 * @returns {any} A `Buffer` over the same memory.
 */
export const asBuffer = (view) =>
  view instanceof Buffer ? view : Buffer.from(view.buffer, view.byteOffset, view.byteLength);

/**
 * The `done` of a `_write` and its kin. With no name, it goes by what the snippet calls it.
 * @param {Callback} body
 * @returns {Callback}
 */
export const doneCallback = (body) =>
  defineProperty(builtin('callback', body), 'name', { value: '' });

export const defaultMarks = { bytes: 64 * 1024, objects: 16 };

/**
 * @param {Options} options
 * @param {'readable' | 'writable'} side
 * @param {boolean} isDuplex Whether options such as `readableObjectMode` count.
 */
export function readSideOptions(options, side, isDuplex) {
  const objectMode = Boolean(options.objectMode || (isDuplex && options[`${side}ObjectMode`]));
  const key = options.highWaterMark == null && isDuplex ? `${side}HighWaterMark` : 'highWaterMark';
  /** @type {number} */
  const mark = options[key] ?? (objectMode ? defaultMarks.objects : defaultMarks.bytes);
  if (!Number.isInteger(mark) || mark < 0) {
    const message = `The property 'options.${key}' is invalid. Received ${inspect(mark)}`;
    throw codedError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
  }
  return { objectMode, mark };
}

/**
 * Takes `read`, `write` and their kin from the options, as the methods `_read` and `_write`.
 * @param {AnyStream} stream
 * @param {Options} options
 * @param {string[]} names
 */
export function adoptMethods(stream, options, names) {
  for (const name of names) {
    if (typeof options[name] === 'function') define(stream, { [`_${name}`]: options[name] });
  }
}

/**
 * Copies methods and getters as a class would hold them.
 * @param {object} prototype
 * @param {object} members
 */
export function addMembers(prototype, members) {
  for (const key of Reflect.ownKeys(members)) {
    const descriptor = Reflect.getOwnPropertyDescriptor(members, key);
    defineProperty(prototype, key, { ...descriptor, enumerable: false });
  }
}

/**
 * A class that is a plain function, since older code calls it on its own object or without `new`.
 * @param {string} name
 * @param {any} Parent
 * @param {(stream: AnyStream, options: Options) => void} setUp
 * @returns {any}
 */
export function streamClass(name, Parent, setUp) {
  /** @type {Record<string, any>} */
  const { [name]: Class } = {
    /**
     * @this {any}
     * @param {Options} [options]
     * @returns {unknown}
     */
    [name]: function (options) {
      if (!Object.prototype.isPrototypeOf.call(Class.prototype, this)) return new Class(options);
      setUp(this, options ?? {});
      return undefined;
    },
  };
  Object.setPrototypeOf(Class.prototype, Parent.prototype);
  return Object.setPrototypeOf(Class, Parent);
}

/**
 * Makes `stream` an emitter whose listeners are hidden, so that previews show what matters.
 * @param {AnyStream} stream
 * @param {Options} options
 */
export function setUpEmitter(stream, options) {
  define(stream, { _events: undefined, _eventsCount: 0, _maxListeners: undefined });
  Reflect.apply(EventEmitter, stream, [options]);
}

export const Stream = streamClass('Stream', EventEmitter, setUpEmitter);

/** @param {AnyStream} stream */
export const classNameOf = (stream) => `${stream.constructor?.name || 'Stream'}`;
