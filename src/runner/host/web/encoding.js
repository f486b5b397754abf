import { escape, unescape } from '../intrinsics.js';
import { DOMException } from './dom-exception.js';
import { expose, stateOf, states } from './idl.js';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BEYOND_ASCII = /[\x80-\uffff]/;
const LONE_SURROGATE = /\p{Surrogate}/gu;

// Over a string of bytes: a run of well-formed UTF-8, or the longest start of a broken sequence.
const UTF8 = new RegExp(
  '((?:[\\xc2-\\xdf][\\x80-\\xbf]|\\xe0[\\xa0-\\xbf][\\x80-\\xbf]|\\xed[\\x80-\\x9f][\\x80-\\xbf]|' +
    '[\\xe1-\\xec\\xee\\xef][\\x80-\\xbf]{2}|\\xf0[\\x90-\\xbf][\\x80-\\xbf]{2}|' +
    '[\\xf1-\\xf3][\\x80-\\xbf]{3}|\\xf4[\\x80-\\x8f][\\x80-\\xbf]{2})+)|' +
    '[\\xf0-\\xf4][\\x80-\\xbf]{0,2}|[\\xe0-\\xef][\\x80-\\xbf]?|[\\x80-\\xff]',
  'g',
);
const UNFINISHED = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

// Bytes are kept as strings of characters up to U+00FF, which are cheap to join, cut and compare.

export const toBytes = (text) =>
  BEYOND_ASCII.test(text)
    ? unescape(encodeURIComponent(text.replace(LONE_SURROGATE, '\ufffd')))
    : text;

export const fromBytes = (bytes) =>
  bytes.replace(UTF8, (_, valid) => (valid ? decodeURIComponent(escape(valid)) : '\ufffd'));

export function bytesToArray(bytes) {
  const array = new Uint8Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) array[i] = bytes.charCodeAt(i);
  return array;
}

export const isBufferSource = (value) => value instanceof ArrayBuffer || ArrayBuffer.isView(value);

export function bufferToBytes(source) {
  const array = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  let bytes = '';
  for (let i = 0; i < array.length; i += 8192) {
    bytes += String.fromCharCode.apply(null, array.subarray(i, i + 8192));
  }
  return bytes;
}

export const encodeUtf8 = (text) => bytesToArray(toBytes(text));
export const decodeUtf8 = (source) => fromBytes(bufferToBytes(source));

export class TextEncoder {
  constructor() {
    states.set(this, { encoding: 'utf-8' });
  }

  encode(text = '') {
    return encodeUtf8(`${text}`);
  }
}
expose(TextEncoder, { fields: ['encoding'] });

export class TextDecoder {
  constructor(label = 'utf-8') {
    if (!/^\s*utf-?8\s*$/i.test(label)) {
      throw new RangeError(`Ciranda simulates only the UTF-8 encoding, not "${label}".`);
    }
    states.set(this, { encoding: 'utf-8', rest: '' });
  }

  decode(source = new Uint8Array(), options) {
    if (!isBufferSource(source)) throw new TypeError('decode: the argument is not a buffer.');
    const state = stateOf(this);
    const bytes = state.rest + bufferToBytes(source);
    state.rest = (options?.stream && UNFINISHED.exec(bytes)?.[0]) || '';
    return fromBytes(bytes.slice(0, bytes.length - state.rest.length)).replace(/^\ufeff/, '');
  }
}
expose(TextDecoder, { fields: ['encoding'] });

export function btoa(text) {
  const bytes = `${text}`;
  if (/[\u0100-\uffff]/.test(bytes)) {
    throw new DOMException('Invalid character', 'InvalidCharacterError');
  }
  let encoded = '';
  for (let i = 0; i < bytes.length; i += 3) {
    const bits =
      (bytes.charCodeAt(i) << 16) | (bytes.charCodeAt(i + 1) << 8) | bytes.charCodeAt(i + 2);
    for (let j = 0; j < 4; j++) {
      encoded += i + j <= bytes.length ? BASE64[(bits >> (18 - 6 * j)) & 63] : '=';
    }
  }
  return encoded;
}

export function atob(text) {
  let digits = `${text}`.replace(/[\t\n\f\r ]/g, '');
  if (digits.length % 4 === 0) digits = digits.replace(/==?$/, '');
  if (digits.length % 4 === 1 || /[^A-Za-z\d+/]/.test(digits)) {
    throw new DOMException('Invalid character', 'InvalidCharacterError');
  }
  let bytes = '';
  for (let i = 0, bits = 0; i < digits.length; i++) {
    bits = (bits << 6) | BASE64.indexOf(digits[i]);
    if (i % 4 > 0) bytes += String.fromCharCode((bits >> (6 - 2 * (i % 4))) & 255);
  }
  return bytes;
}
