// `crypto`. Its slow calls take a seat in the thread pool, and their `Sync` forms block as long.

import { block, builtin, computeCrypto, sharedNumber } from '../core.js';
import { Map } from '../intrinsics.js';
import { crypto as webcrypto } from '../web/crypto.js';
import { Buffer } from './buffer.js';
import { DIGESTS, nettleName, requireDigest, toHex } from './crypto-digests.js';
import * as crypto from './crypto.js';
import { codedError, invalidType, requireInteger, requireType } from './errors.js';
import { moduleObject } from './exports.js';
import { startWork } from './pool.js';
import { nextTick } from './ticks.js';

export { Hash, Hmac, createHash, createHmac, hash } from './crypto-digests.js';
export { webcrypto };

/** @typedef {{ms: number, perform: () => unknown}} Work */

// Ciranda's own figures, near those of a laptop.
const PBKDF2_ROUND_MS = 0.0005;
const SCRYPT_BLOCK_MS = 0.0004;
const RANDOM_BYTE_MS = 0.000001;
const LEAST_MS = sharedNumber('NODE_TRIP_MS');

const MAX_INT = 2 ** 31 - 1;
const MAX_RANGE = 2 ** 48 - 1;
const { random } = Math;

/** @type {Map<string, string>} Lessons on the pool derive one key several times over. */
const derived = new Map();

/** @param {unknown[]} args */
function derive(...args) {
  const hex = derived.get(args.join()) ?? computeCrypto(...args);
  if (typeof hex !== 'string') throw new Error('Deriving bits failed');
  derived.set(args.join(), hex);
  return Buffer.from(hex, 'hex');
}

/** @type {Record<string, (...args: any[]) => Work>} Each checks its arguments at once. */
const SLOW_CALLS = {
  pbkdf2(password, salt, iterations, length, algorithm) {
    requireType('string', 'digest', algorithm);
    const inputs = [toHex('password', password), toHex('salt', salt)];
    requireInteger('iterations', iterations, 1, MAX_INT);
    requireInteger('keylen', length, 0, MAX_INT);
    const digest = requireDigest(algorithm);
    return {
      ms: iterations * Math.ceil(length / DIGESTS[digest]) * PBKDF2_ROUND_MS,
      perform: () => derive('pbkdf2', nettleName(digest), ...inputs, length, iterations),
    };
  },

  scrypt(password, salt, length, options) {
    const inputs = [toHex('password', password), toHex('salt', salt)];
    requireInteger('keylen', length, 0, MAX_INT);
    const cost = options?.N || options?.cost || 16384;
    const size = options?.r || options?.blockSize || 8;
    const lanes = options?.p || options?.parallelization || 1;
    const fits = 128 * size * (cost + lanes + 2) <= (options?.maxmem || 32 * 2 ** 20);
    if (!fits || cost < 2 || !Number.isInteger(Math.log2(cost))) {
      const message = `Invalid scrypt params${fits ? '' : ': memory limit exceeded'}`;
      throw codedError(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', message);
    }
    return {
      ms: cost * size * lanes * SCRYPT_BLOCK_MS,
      perform: () => derive('scrypt', '', ...inputs, length, cost, size, lanes),
    };
  },

  randomBytes(size) {
    requireInteger('size', typeof size === 'number' ? Math.trunc(size) : size, 0, MAX_INT);
    return { ms: size * RANDOM_BYTE_MS, perform: () => getRandomValues(Buffer.alloc(size)) };
  },

  randomFill(bytes, offset = 0, size = bytes?.byteLength - offset) {
    if (!ArrayBuffer.isView(bytes))
      throw invalidType('buf', 'an instance of ArrayBuffer or ArrayBufferView', bytes);
    const part = new Uint8Array(bytes.buffer, bytes.byteOffset + offset, size);
    return { ms: size * RANDOM_BYTE_MS, perform: () => getRandomValues(part) && bytes };
  },
};

/**
 * @param {string} name
 * @param {any[]} args The last is the callback.
 */
function start(name, args) {
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
  const { ms, perform } = SLOW_CALLS[name](...args);
  requireType('function', 'callback', callback);
  const run = () => callback(null, perform());
  startWork(
    { origin: 'crypto', callback, detail: `crypto.${name}`, run },
    1,
    Math.max(ms, LEAST_MS),
  );
}

/**
 * @param {string} name
 * @param {unknown[]} args
 */
function wait(name, args) {
  const { ms, perform } = SLOW_CALLS[name](...args);
  if (ms >= LEAST_MS) block(ms);
  return perform();
}

/** @param {string} name */
const bothForms = (name) => [
  builtin(`crypto.${name}`, (/** @type {unknown[]} */ ...args) => start(name, args)),
  builtin(`crypto.${name}Sync`, (/** @type {unknown[]} */ ...args) => wait(name, args)),
];

export const [pbkdf2, pbkdf2Sync] = bothForms('pbkdf2');
export const [scrypt, scryptSync] = bothForms('scrypt');
export const [randomFill, randomFillSync] = bothForms('randomFill');
export const randomBytes = builtin('crypto.randomBytes', (/** @type {unknown[]} */ ...args) =>
  (args[1] === undefined ? wait : start)('randomBytes', args),
);

export const { getRandomValues, randomUUID } = webcrypto;
export const getHashes = () => Object.keys(DIGESTS);

/** @param {any[]} args `(min, max, callback)`, of which the first and the last may be left out. */
export function randomInt(...args) {
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
  const [min, max] = args.length > 1 ? args : [0, args[0]];
  requireInteger('min', min, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  requireInteger('max', max, min + 1, min + MAX_RANGE);
  const result = min + Math.floor(random() * (max - min));
  return callback ? nextTick(callback, undefined, result) : result;
}

/**
 * @param {unknown} first
 * @param {unknown} second
 */
export function timingSafeEqual(first, second) {
  const [a, b] = [first, second].map((bytes, index) => {
    if (typeof bytes !== 'string') return toHex(`buf${index + 1}`, bytes);
    throw invalidType(
      `buf${index + 1}`,
      'an instance of ArrayBuffer, Buffer, TypedArray, or DataView',
      bytes,
    );
  });
  if (a.length === b.length) return a === b;
  const message = 'Input buffers must have the same byte length';
  throw codedError(RangeError, 'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH', message);
}

export default moduleObject(
  crypto,
  'crypto.',
  'createCipheriv createDecipheriv createDiffieHellman createECDH createSign createVerify ' +
    'generateKey generateKeyPair generateKeyPairSync generatePrime hkdf hkdfSync privateDecrypt ' +
    'publicEncrypt sign subtle verify',
);
