// Each reads a whole stream, of either kind, or an async iterable.

import { JSON } from '../intrinsics.js';
import { Blob } from '../web/blob.js';
import { TextDecoder } from '../web/encoding.js';
import { Buffer } from './buffer.js';

/** @typedef {AsyncIterable<any>} Source */

/** @param {Source} stream */
export async function blob(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return /** @type {any} */ (new Blob(chunks));
}

/** @param {Source} stream */
export const arrayBuffer = async (stream) => (await blob(stream)).arrayBuffer();
/** @param {Source} stream */
export const buffer = async (stream) => Buffer.from(await arrayBuffer(stream));

/** @param {Source} stream */
export async function text(stream) {
  const decoder = new TextDecoder();
  let all = '';
  for await (const chunk of stream)
    all += typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true });
  return all + decoder.decode();
}

/** @param {Source} stream */
export const json = async (stream) => JSON.parse(await text(stream));

export default { arrayBuffer, blob, buffer, json, text };
