// Writes the host's description of the page as JSON, in the realm that the snippet cannot change.

import { page } from './probe.js';

// In JSON: an escaped backslash, to be passed over, or a character that C strings cannot hold.
const UNPRINTABLE = /(\\\\)|\\u(?:0000|d[89a-f]..)/g;

/** @type {object} */
const root = page.Object.prototype;
const ROOT_KEYS = new Set(Reflect.ownKeys(root));

/**
 * The host keeps an element's description until it changes, so its JSON is kept as long.
 * @type {WeakMap<object, string>}
 */
const written = new WeakMap();

/** @param {string} text */
const quote = (text) =>
  JSON.stringify(text).replace(UNPRINTABLE, (_, backslash) => backslash ?? '\ufffd');

/**
 * Unlike `JSON.stringify`, this reads only own properties, and so never finds a `toJSON`.
 * @param {any} value
 * @returns {string | undefined} Undefined for what JSON cannot hold.
 */
function write(value) {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function' || typeof value === 'bigint') return undefined;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);

  let json = written.get(value);
  if (json) return json;
  json = '';
  if (Array.isArray(value)) {
    for (let i = 0, { length } = value; i < length; i++) {
      json += `${i > 0 ? ',' : ''}${write(value[i]) ?? 'null'}`;
    }
    return `[${json}]`;
  }
  for (const key of Object.keys(value)) {
    const field = write(value[key]);
    if (field) json += `${json && ','}${quote(key)}:${field}`;
  }
  json = `{${json}}`;
  written.set(value, json);
  return json;
}

/**
 * Takes what the snippet has added to `Object.prototype` away while `work` runs. Every style and
 * element of the host would inherit it.
 * @param {() => unknown} work Calls none of the snippet's code.
 */
function withPlainObjects(work) {
  const keys = Reflect.isExtensible(root) ? Reflect.ownKeys(root) : [];
  const added = keys
    .filter((key) => !ROOT_KEYS.has(key))
    .map((key) => ({ key, descriptor: Reflect.getOwnPropertyDescriptor(root, key) ?? {} }));
  for (const { key } of added) Reflect.deleteProperty(root, key);
  try {
    return work();
  } finally {
    for (const { key, descriptor } of added) Reflect.defineProperty(root, key, descriptor);
  }
}

/**
 * @param {() => unknown} describe The host's `paint` hook.
 * @returns {string | undefined} The `text` of a `paint`.
 */
export const writePage = (describe) => write(withPlainObjects(describe));
