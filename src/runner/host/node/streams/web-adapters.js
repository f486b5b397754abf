// `toWeb` and `fromWeb`, between Node.js's streams and the web's.

import { Promise } from '../../intrinsics.js';
import { ReadableStream, WritableStream } from '../../web/streams/index.js';
import { AbortError } from '../errors.js';
import { deferStep } from '../ticks.js';
import { Readable, Writable } from './classes.js';
import { join } from './compose.js';
import { finished } from './finished.js';
import { destroyAny } from './life.js';

/** @import { AnyStream, Callback, Options } from './base.js' */

/** @param {any} error */
const asAbort = (error) =>
  error?.code === 'ERR_STREAM_PREMATURE_CLOSE' ? new AbortError() : error;

/**
 * Calls back from a tick, so that what the callback throws is not taken for a rejection.
 * @param {Promise<unknown>} promise
 * @param {Callback} done
 * @param {unknown} [error]
 */
function callBackAfter(promise, done, error) {
  promise.then(
    () => deferStep('callback', () => done(error)),
    (other) => deferStep('callback', () => done(error ?? other)),
  );
}

/**
 * @param {AnyStream} stream
 * @param {Options} [options]
 */
export function readableToWeb(stream, options) {
  const size = stream.readableObjectMode ? undefined : (/** @type {any} */ bytes) => bytes.length;
  let isCancelled = false;
  stream.pause();
  const source = {
    /** @param {any} controller */
    start(controller) {
      finished(stream, { writable: false }, (error) => {
        if (error) controller.error(asAbort(error));
        else if (!isCancelled) controller.close();
      });
      stream.on('data', (/** @type {any} */ chunk) => {
        if (isCancelled) return;
        controller.enqueue(size && typeof chunk !== 'string' ? new Uint8Array(chunk) : chunk);
        if (controller.desiredSize <= 0) stream.pause();
      });
    },
    pull: () => void stream.resume(),
    /** @param {unknown} reason */
    cancel(reason) {
      isCancelled = true;
      destroyAny(stream, reason);
    },
  };
  const strategy = options?.strategy ?? { highWaterMark: stream.readableHighWaterMark, size };
  return new ReadableStream(source, strategy);
}

/**
 * @param {any} web
 * @param {Options} [options]
 */
export function readableFromWeb(web, options) {
  const reader = web.getReader();
  /** @type {AnyStream} */
  const stream = new Readable({
    ...options,
    read: () =>
      reader.read().then(
        (/** @type {IteratorResult<unknown>} */ { done, value }) =>
          stream.push(done ? null : value),
        (/** @type {unknown} */ error) => stream.destroy(error),
      ),
    /** @type {Callback} */
    destroy: (error, done) =>
      stream.readableEnded ? done(error) : callBackAfter(reader.cancel(error), done, error),
  });
  return stream;
}

/** @param {AnyStream} stream */
export function writableToWeb(stream) {
  /** @type {any} */
  let controller;
  const over = new Promise((resolve) =>
    finished(stream, { readable: false }, (error) => {
      if (error) controller.error(asAbort(error));
      resolve(error);
    }),
  );
  const drained = () => new Promise((resolve) => stream.once('drain', resolve));
  const sink = {
    start: (/** @type {unknown} */ given) => void (controller = given),
    /** @param {unknown} chunk */
    write: (chunk) => (stream.write(chunk) ? undefined : Promise.race([drained(), over])),
    abort: (/** @type {unknown} */ reason) => destroyAny(stream, reason),
    async close() {
      if (!stream.writableEnded) stream.end();
      const error = await over;
      if (error) throw asAbort(error);
    },
  };
  return new WritableStream(sink, { highWaterMark: stream.writableHighWaterMark });
}

/**
 * @param {any} web
 * @param {Options} [options]
 */
export function writableFromWeb(web, options) {
  const writer = web.getWriter();
  /** @type {AnyStream} */
  const stream = new Writable({
    ...options,
    /** @type {(chunk: unknown, encoding: string, done: Callback) => void} */
    write: (chunk, _, done) =>
      void writer.ready.then(() => writer.write(chunk).then(() => done(), done), done),
    final: (/** @type {Callback} */ done) => callBackAfter(writer.close(), done),
    /** @type {Callback} */
    destroy: (error, done) =>
      stream.writableFinished ? done(error) : callBackAfter(writer.abort(error), done, error),
  });
  return stream;
}

/** @param {AnyStream} stream */
export const duplexToWeb = (stream) => ({
  writable: writableToWeb(stream),
  readable: readableToWeb(stream),
});

/**
 * @param {{readable: unknown, writable: unknown}} pair
 * @param {Options} [options]
 */
export const duplexFromWeb = ({ readable, writable }, options) =>
  join(writableFromWeb(writable, options), readableFromWeb(readable, options));

/**
 * A pipeline's link into a web stream, or into the writable side of a pair.
 * @param {any} iterable
 * @param {any} stage
 * @param {boolean} ends
 * @param {Callback} done
 */
export async function pumpToWeb(iterable, stage, ends, done) {
  const writer = (stage.writable ?? stage).getWriter();
  try {
    for await (const chunk of iterable) {
      await writer.ready;
      writer.write(chunk).catch(() => {});
    }
    await writer.ready;
    if (ends) await writer.close();
    done();
  } catch (error) {
    await writer.abort(error).catch(() => {});
    done(error);
  }
}
