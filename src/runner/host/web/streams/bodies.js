// A body or a blob as a stream, and a stream as a body.

import { bufferToBytes, bytesToArray, encodeUtf8 } from '../encoding.js';
import { create, stateOf } from '../idl.js';
import { platform } from '../platform.js';
import { fulfilled, queueStep } from './outcome.js';
import { tee } from './piping.js';
import { Queue, countBytes } from './queue.js';
import { ReadableStream } from './readable.js';
import { Lease, Source } from './source.js';

/**
 * A stream that the runtime fills, which asks for nothing until it is read.
 * @param {() => void} onPull
 * @param {() => void} [onCancel]
 * @returns {{stream: object, source: Source}}
 */
export function openBody(onPull, onCancel) {
  const steps = { pull: () => fulfilled(onPull()), cancel: () => fulfilled(onCancel?.()) };
  const source = new Source(new Queue({ size: countBytes }, 0), steps, 'ReadableStream');
  source.gauge.isHidden = true;
  source.start(fulfilled());
  return { stream: create(ReadableStream, source), source };
}

/**
 * @param {string} bytes They come as one chunk.
 * @param {'network' | 'file'} origin
 * @param {any} [signal]
 */
export function streamOf(bytes, origin, signal) {
  let isAsked = false;
  function run() {
    if (signal?.aborted) source.error(signal.reason);
    if (bytes) source.enqueue(bytesToArray(bytes));
    source.close();
  }
  const { stream, source } = openBody(() => {
    if (!isAsked)
      platform.readBody({ origin, label: 'read()', detail: 'read()', fact: 'body', run });
    isAsked = true;
  });
  return stream;
}

/** @param {AsyncIterable<unknown>} iterable Node.js takes one as a body. */
export function streamOfIterable(iterable) {
  async function* encode() {
    for await (const chunk of iterable) yield typeof chunk === 'string' ? encodeUtf8(chunk) : chunk;
  }
  return ReadableStream.from(encode());
}

/** @param {object} stream */
export const teeBody = (stream) => tee(stateOf(stream)).map((half) => create(ReadableStream, half));

/**
 * @param {object} stream It stays locked.
 * @param {(bytes: string) => void} onBytes
 * @param {(reason: unknown) => void} onError
 */
export function readAll(stream, onBytes, onError) {
  /** @type {Source} */
  const source = stateOf(stream);
  let bytes = '';
  /** @param {unknown} chunk */
  function onChunk(chunk) {
    if (!(chunk instanceof Uint8Array))
      return onError(new TypeError('A chunk is not a Uint8Array.'));
    bytes += bufferToBytes(chunk);
    return queueStep('read', next);
  }
  const next = () => source.read({ onChunk, onClose: () => onBytes(bytes), onError });
  source.lease = new Lease(source);
  next();
}
