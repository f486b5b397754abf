// `zlib`, whose work takes a seat in the thread pool. A stream converts its input whole, at its end.

import { block, builtin, convertZlib, sharedNumber } from '../core.js';
import { defineProperty } from '../intrinsics.js';
import { Buffer } from './buffer.js';
import { invalidType, requireType } from './errors.js';
import { moduleObject } from './exports.js';
import { startWork } from './pool.js';
import { Transform } from './streams/classes.js';
import * as zlib from './zlib.js';

/** @import { Callback, Options } from './streams/base.js' */
/** @typedef {{format?: string, expands: boolean}} Codec With no format, the input tells. */

const EXPAND = -2;
const CHUNK_BYTES = 16 * 1024;
// Ciranda's own figure, near that of a laptop.
const BYTE_MS = 0.00002;
const LEAST_MS = sharedNumber('NODE_TRIP_MS');

/** @type {Record<string, [message: string, errno: number, code: string]>} */
const FAILURES = {
  '!truncated': ['unexpected end of file', -5, 'Z_BUF_ERROR'],
  '!invalid': ['incorrect header check', -3, 'Z_DATA_ERROR'],
  '!large': ['Ciranda expands at most 64 MiB', -4, 'Z_MEM_ERROR'],
};

/** @param {Uint8Array} bytes */
const timeFor = (bytes) => Math.max(bytes.length * BYTE_MS, LEAST_MS);

/** @param {any} input */
function toBuffer(input) {
  if (typeof input === 'string' || ArrayBuffer.isView(input) || input instanceof ArrayBuffer)
    return Buffer.from(input);
  const expected = 'of type string or an instance of Buffer, TypedArray, DataView, or ArrayBuffer';
  throw invalidType('buffer', expected, input);
}

/**
 * @param {Codec} codec
 * @param {any} bytes
 * @param {Options} [options]
 */
function convert({ format, expands }, bytes, options) {
  const level = expands ? EXPAND : Math.max(options?.level ?? -1, -1);
  const wrapper = format ?? (bytes[0] === 0x1f ? 'gzip' : 'zlib');
  const result = convertZlib(wrapper, level, bytes.toString('base64'));
  if (!Object.hasOwn(FAILURES, result)) return Buffer.from(result, 'base64');
  const [message, errno, code] = FAILURES[result];
  throw Object.assign(new Error(message), { errno, code });
}

/**
 * @param {() => unknown} work
 * @returns {[unknown, unknown?]} The arguments of a callback.
 */
function attempt(work) {
  try {
    return [null, work()];
  } catch (error) {
    return [error];
  }
}

/**
 * @param {string} name Such as `Gzip`.
 * @param {Codec} codec
 */
function streamClassOf(name, codec) {
  const Class = class extends Transform {
    /** @type {Uint8Array[]} */
    #chunks = [];
    #options;

    /** @param {Options} [options] */
    constructor(options) {
      super({ ...options, objectMode: false, encoding: null });
      this.#options = options;
      this.bytesWritten = 0;
    }

    /** @type {(step: string, ms: number, run: () => void) => void} */
    #work(step, ms, run) {
      const job = { origin: 'crypto', label: `${name}.${step}`, detail: `zlib.create${name}` };
      startWork({ ...job, isFrame: true, run: () => this.destroyed || run() }, 1, ms);
    }

    /** @type {(chunk: Uint8Array, encoding: string, done: Callback) => void} */
    _transform(chunk, _, done) {
      this.#work('write', timeFor(chunk), () => {
        this.#chunks.push(chunk);
        this.bytesWritten += chunk.length;
        done();
      });
    }

    /** @param {Callback} done */
    _flush(done) {
      this.#work('flush', LEAST_MS, () => {
        /** @type {[unknown, any?]} */
        const [error, bytes] = attempt(() =>
          convert(codec, Buffer.concat(this.#chunks), this.#options),
        );
        for (let at = 0; at < bytes?.length; at += CHUNK_BYTES)
          this.push(bytes.subarray(at, at + CHUNK_BYTES));
        done(error);
      });
    }
  };
  return defineProperty(Class, 'name', { value: name });
}

/**
 * @param {string} name
 * @param {Codec} codec
 * @returns {Function[]} Its stream's maker, and its callback and synchronous forms.
 */
function formsOf(name, codec) {
  const Class = streamClassOf(name, codec);
  const detail = `zlib.${name[0].toLowerCase()}${name.slice(1)}`;
  return [
    builtin(`zlib.create${name}`, (/** @type {Options} */ options) => new Class(options)),
    builtin(detail, (/** @type {unknown} */ input, /** @type {any[]} */ ...rest) => {
      const [bytes, callback] = [toBuffer(input), rest.pop()];
      requireType('function', 'callback', callback);
      const run = () => callback(...attempt(() => convert(codec, bytes, rest[0])));
      startWork({ origin: 'crypto', callback, detail, run }, 1, timeFor(bytes));
    }),
    builtin(`${detail}Sync`, (/** @type {unknown} */ input, /** @type {Options} */ options) => {
      const bytes = toBuffer(input);
      block(timeFor(bytes));
      return convert(codec, bytes, options);
    }),
  ];
}

export const [createGzip, gzip, gzipSync] = formsOf('Gzip', { format: 'gzip', expands: false });
export const [createGunzip, gunzip, gunzipSync] = formsOf('Gunzip', {
  format: 'gzip',
  expands: true,
});
export const [createDeflate, deflate, deflateSync] = formsOf('Deflate', {
  format: 'zlib',
  expands: false,
});
export const [createInflate, inflate, inflateSync] = formsOf('Inflate', {
  format: 'zlib',
  expands: true,
});
export const [createDeflateRaw, deflateRaw, deflateRawSync] = formsOf('DeflateRaw', {
  format: 'raw',
  expands: false,
});
export const [createInflateRaw, inflateRaw, inflateRawSync] = formsOf('InflateRaw', {
  format: 'raw',
  expands: true,
});
export const [createUnzip, unzip, unzipSync] = formsOf('Unzip', { expands: true });

export const constants = {
  Z_NO_COMPRESSION: 0,
  Z_BEST_SPEED: 1,
  Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_COMPRESSION: -1,
};

export default moduleObject(
  zlib,
  'zlib.',
  'brotliCompress brotliCompressSync brotliDecompress brotliDecompressSync crc32 ' +
    'createBrotliCompress createBrotliDecompress createZstdCompress createZstdDecompress',
);
