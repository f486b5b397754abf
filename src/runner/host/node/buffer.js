import { define, inspect } from '../core.js';
import { Symbol } from '../intrinsics.js';
import { atob, btoa, bufferToBytes, bytesToArray, fromBytes, toBytes } from '../web/encoding.js';
import * as buffer from './buffer.js';
import { codedError, invalidType } from './errors.js';
import { moduleObject } from './exports.js';

const MAX_SHOWN_BYTES = 50;

const hexOf = (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0');
const characterOf = (hex) => String.fromCharCode(parseInt(hex, 16));
const lowBytes = (text, mask) =>
  text.replace(/[^]/g, (unit) => String.fromCharCode(unit.charCodeAt(0) & mask));

function fromBase64(text) {
  const digits = text
    .replace(/=[^]*/, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^\da-z+/]/gi, '');
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

// Each turns text into a string of bytes and back.
const latin1 = [(text) => lowBytes(text, 0xff), (bytes) => bytes];
const utf16 = [
  (text) =>
    text.replace(
      /[^]/g,
      (unit) => lowBytes(unit, 0xff) + String.fromCharCode(unit.charCodeAt(0) >> 8),
    ),
  (bytes) =>
    bytes.replace(/[^]{1,2}/g, (pair) =>
      pair[1] ? characterOf(hexOf(pair[1]) + hexOf(pair[0])) : '',
    ),
];
const CODECS = {
  __proto__: null,
  utf8: [toBytes, fromBytes],
  utf16le: utf16,
  ucs2: utf16,
  latin1,
  binary: latin1,
  ascii: [latin1[0], (bytes) => lowBytes(bytes, 0x7f)],
  base64: [fromBase64, btoa],
  base64url: [
    fromBase64,
    (bytes) => btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''),
  ],
  hex: [
    (text) => /^(?:[\da-f]{2})*/i.exec(text)[0].replace(/../g, characterOf),
    (bytes) => bytes.replace(/[^]/g, hexOf),
  ],
};

const findCodec = (encoding) => CODECS[String(encoding).toLowerCase().replace('-', '')];

function codecOf(encoding) {
  const codec = findCodec(encoding || 'utf8');
  if (!codec) throw codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${encoding}`);
  return codec;
}

function from(value, encodingOrOffset, length) {
  if (typeof value === 'string')
    return new Buffer(bytesToArray(codecOf(encodingOrOffset)[0](value)).buffer);
  if (value instanceof ArrayBuffer) return new Buffer(value, encodingOrOffset, length);
  if (value?.type === 'Buffer') return new Buffer(value.data);
  if (typeof value === 'object' && value?.length !== undefined) return new Buffer(value);
  const expected =
    'of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object';
  throw invalidType('first argument', expected, value);
}

const bytesIn = (value) => bufferToBytes(from(typeof value === 'number' ? [value] : value));

export class Buffer extends Uint8Array {
  /** @type {(value: any, encodingOrOffset?: any, length?: number) => any} */
  static from = from;

  static alloc(size, fill = 0, encoding = undefined) {
    const result = new Buffer(size);
    if (typeof fill === 'number') return result.fill(fill);
    const pattern = from(fill, encoding);
    return result.map((_, i) => pattern[i % pattern.length]);
  }

  static allocUnsafe = (size) => new Buffer(size);
  static isBuffer = (value) => value instanceof Buffer;
  static isEncoding = (encoding) => findCodec(encoding) !== undefined;
  static byteLength = (value, encoding) => from(value, encoding).length;

  // It calls no function for each part, since every host frame costs a debugger hook.
  static concat(list, length) {
    let total = 0;
    for (let i = 0; i < list.length; i++) {
      if (!(list[i] instanceof Uint8Array))
        throw invalidType(`list[${i}]`, 'an instance of Buffer or Uint8Array', list[i]);
      total += list[i].length;
    }
    const result = new Buffer(Math.max(total, length ?? 0));
    for (let i = 0, at = 0; i < list.length; at += list[i++].length) result.set(list[i], at);
    return length < total ? result.subarray(0, length) : result;
  }

  static compare(a, b) {
    return Number(bytesIn(a) > bytesIn(b)) - Number(bytesIn(a) < bytesIn(b));
  }

  toString(encoding, start, end) {
    return codecOf(encoding)[1](bufferToBytes(this.subarray(start, end)));
  }

  toJSON() {
    return { type: 'Buffer', data: [...this] };
  }

  equals(other) {
    return Buffer.compare(this, other) === 0;
  }

  compare(other) {
    return Buffer.compare(this, other);
  }

  indexOf(value, start = 0) {
    return bufferToBytes(this).indexOf(bytesIn(value), start < 0 ? this.length + start : start);
  }

  includes(value, start) {
    return this.indexOf(value, start) >= 0;
  }

  slice(start, end) {
    return this.subarray(start, end);
  }

  copy(target, targetStart = 0, start = 0, end = this.length) {
    const part = this.subarray(start, Math.min(end, start + target.length - targetStart));
    target.set(part, targetStart);
    return part.length;
  }

  write(text, ...rest) {
    const encoding = typeof rest.at(-1) === 'string' ? rest.pop() : undefined;
    return from(text, encoding).copy(this, rest[0], 0, rest[1]);
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    if (!ArrayBuffer.isView(this)) return inspect(this, { customInspect: false });
    const shown = this.toString('hex', 0, MAX_SHOWN_BYTES).replace(/..(?!$)/g, '$& ');
    const rest = this.length - MAX_SHOWN_BYTES;
    return `<Buffer ${shown}${rest > 0 ? ` ... ${rest} more byte${rest > 1 ? 's' : ''}` : ''}>`;
  }
}

const NUMBER_TYPES = { Float: 'Float32', Double: 'Float64' };
for (const bits of [8, 16, 32]) {
  Object.assign(NUMBER_TYPES, { [`Int${bits}`]: `Int${bits}`, [`UInt${bits}`]: `Uint${bits}` });
}
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
for (const [name, type] of Object.entries(NUMBER_TYPES)) {
  const size = /\d+/.exec(type)[0] / 8;
  for (const order of size === 1 ? [''] : ['BE', 'LE']) {
    define(Buffer.prototype, {
      [`read${name}${order}`](offset = 0) {
        return viewOf(this)[`get${type}`](offset, order === 'LE');
      },
      [`write${name}${order}`](value, offset = 0) {
        viewOf(this)[`set${type}`](offset, value, order === 'LE');
        return offset + size;
      },
    });
  }
}

export { atob, btoa };
export default moduleObject(buffer);
