// Turns bytes into text piece by piece. A character that is cut in two waits for the next piece.

import { Buffer } from './buffer.js';
import { codedError, invalidType } from './errors.js';

const ALIASES = { __proto__: null, ucs2: 'utf16le', binary: 'latin1' };
const CUT_UTF8 = /(?:[\xc0-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf7][\x80-\xbf]{0,2})?$/;

/**
 * How many bytes at the end cannot be decoded yet.
 * @param {any} bytes
 * @param {string} encoding
 */
function countUnfinished(bytes, encoding) {
  if (encoding === 'utf8') return CUT_UTF8.exec(bytes.toString('latin1', -3))?.[0].length ?? 0;
  if (encoding.startsWith('base64')) return bytes.length % 3;
  if (encoding !== 'utf16le') return 0;
  const odd = bytes.length % 2;
  const isHighSurrogate = (bytes[bytes.length - odd - 1] & 0xfc) === 0xd8;
  return odd + (isHighSurrogate ? 2 : 0);
}

export class StringDecoder {
  /** @type {any} */
  #rest = Buffer.alloc(0);

  /** @param {string} [encoding] */
  constructor(encoding) {
    const name = `${encoding || 'utf8'}`.toLowerCase().replace('-', '');
    if (!Buffer.isEncoding(name)) {
      throw codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${encoding}`);
    }
    /** @type {string} */
    this.encoding = /** @type {any} */ (ALIASES)[name] ?? name;
  }

  /**
   * @param {unknown} piece
   * @returns {string}
   */
  write(piece) {
    if (typeof piece === 'string') return piece;
    if (!ArrayBuffer.isView(piece)) {
      throw invalidType('buf', 'an instance of Buffer, TypedArray, or DataView', piece);
    }
    const bytes = Buffer.concat([
      this.#rest,
      new Uint8Array(piece.buffer, piece.byteOffset, piece.byteLength),
    ]);
    const whole = bytes.length - countUnfinished(bytes, this.encoding);
    this.#rest = bytes.subarray(whole);
    return bytes.toString(this.encoding, 0, whole);
  }

  /**
   * @param {unknown} [piece]
   * @returns {string}
   */
  end(piece) {
    const text =
      (piece === undefined ? '' : this.write(piece)) + this.#rest.toString(this.encoding);
    this.#rest = Buffer.alloc(0);
    return text;
  }
}

export default { StringDecoder };
