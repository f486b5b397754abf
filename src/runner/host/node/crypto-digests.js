// `createHash`, `createHmac` and `hash`, and what all of `crypto` knows of digests and bytes.

import { computeCrypto, define } from '../core.js';
import { Buffer } from './buffer.js';
import { codedError, invalidType, requireType } from './errors.js';
import { asBuffer } from './streams/base.js';
import { RUNTIMES_OWN, Transform } from './streams/classes.js';

/** @import { Callback } from './streams/base.js' */

/** @type {Record<string, number>} The bytes that each gives. */
export const DIGESTS = {
  md5: 16,
  ripemd160: 20,
  sha1: 20,
  sha224: 28,
  sha256: 32,
  'sha3-224': 28,
  'sha3-256': 32,
  'sha3-384': 48,
  'sha3-512': 64,
  sha384: 48,
  sha512: 64,
};

/** @param {string} given Such as `SHA-256`. */
export function findDigest(given) {
  const name = given.toLowerCase().replace(/^rsa-/, '').replace(/^sha-/, 'sha');
  return Object.hasOwn(DIGESTS, name) ? name : undefined;
}

/** @param {string} digest */
export const nettleName = (digest) => digest.replace('-', '_');

/** @param {string} given */
export function requireDigest(given) {
  const name = findDigest(given);
  if (name) return name;
  throw codedError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', `Invalid digest: ${given}`);
}

/**
 * @param {string} name Of the argument.
 * @param {unknown} value
 * @param {string} [encoding]
 * @returns {string} Its bytes, in hexadecimal.
 */
export function toHex(name, value, encoding) {
  if (ArrayBuffer.isView(value)) return asBuffer(value).toString('hex');
  if (typeof value === 'string') return Buffer.from(value, encoding).toString('hex');
  if (value instanceof ArrayBuffer) return Buffer.from(value).toString('hex');
  const kinds = `${name === 'data' ? '' : 'ArrayBuffer, '}Buffer, TypedArray, or DataView`;
  throw invalidType(name, `of type string or an instance of ${kinds}`, value);
}

/**
 * @param {string} digest
 * @param {string | undefined} key
 * @param {string} data
 * @param {string} [encoding]
 */
function digestOf(digest, key, data, encoding) {
  const hex = computeCrypto(key === undefined ? 'hash' : 'hmac', nettleName(digest), key, data);
  const bytes = Buffer.from(hex, 'hex');
  return encoding && Buffer.isEncoding(encoding) ? bytes.toString(encoding) : bytes;
}

export class Hash extends Transform {
  #digest;
  #key;
  /** @type {string | undefined} */
  #data = '';

  /**
   * @param {string} digest
   * @param {string} [key]
   */
  constructor(digest, key) {
    super();
    this.#digest = digest;
    this.#key = key;
  }

  #requireOpen() {
    if (this.#data !== undefined) return this.#data;
    throw codedError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
  }

  /**
   * @param {unknown} data
   * @param {string} [encoding]
   */
  update(data, encoding) {
    this.#data = this.#requireOpen() + toHex('data', data, encoding);
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    const data = this.#requireOpen();
    this.#data = undefined;
    return digestOf(this.#digest, this.#key, data, encoding);
  }

  copy() {
    const twin = new Hash(this.#digest, this.#key);
    twin.#data = this.#requireOpen();
    return twin;
  }

  /** @type {(chunk: unknown, encoding: string, done: Callback) => void} */
  _transform(chunk, _, done) {
    this.update(chunk);
    done();
  }

  /** @param {Callback} done */
  _flush(done) {
    done(null, digestOf(this.#digest, this.#key, this.#data ?? ''));
  }
}
define(Hash.prototype, { [RUNTIMES_OWN]: true });

export class Hmac extends Hash {}

/** @param {string} algorithm */
export function createHash(algorithm) {
  requireType('string', 'algorithm', algorithm);
  const digest = findDigest(algorithm);
  if (!digest) throw new Error('Digest method not supported');
  return new Hash(digest);
}

/**
 * @param {string} algorithm
 * @param {unknown} key
 */
export function createHmac(algorithm, key) {
  requireType('string', 'hmac', algorithm);
  return new Hmac(requireDigest(algorithm), toHex('key', key));
}

/**
 * @param {string} algorithm
 * @param {unknown} data
 */
export const hash = (algorithm, data, encoding = 'hex') =>
  createHash(algorithm).update(data).digest(encoding);
