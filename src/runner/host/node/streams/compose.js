// `Duplex.from` and `compose`, which make one stream of other things.

import { Array, Promise } from '../../intrinsics.js';
import { AbortController } from '../../web/abort.js';
import { codedError, invalidReturn, invalidType } from '../errors.js';
import { Duplex, PassThrough, RUNTIMES_OWN, Readable, Writable } from './classes.js';
import { canRead, canWrite, finished, isNodeStream, isWebStream } from './finished.js';
import { isIterable } from './iteration.js';
import { destroyAny } from './life.js';
import { runPipeline } from './pipeline.js';

/** @import { AnyStream, Callback } from './base.js' */

/** The way in to a function, which is no stream of the snippet's. */
class Inlet extends PassThrough {}
/** @type {AnyStream} */ (Inlet.prototype)[RUNTIMES_OWN] = true;

/**
 * A duplex that writes to `head` and reads from `tail`.
 * @param {AnyStream | undefined} head
 * @param {AnyStream | undefined} tail
 * @param {Promise<unknown>} [work] What must also be done before it finishes.
 * @returns {AnyStream}
 */
export function join(head, tail, work) {
  const duplex = new Duplex({
    writable: Boolean(head),
    readable: Boolean(tail),
    writableObjectMode: head?.writableObjectMode,
    readableObjectMode: tail?.readableObjectMode,
    /** @type {(chunk: unknown, encoding: string, done: Callback) => void} */
    write: (chunk, encoding, done) =>
      head?.write(chunk, encoding) ? done() : head?.once('drain', done),
    /** @param {Callback} done */
    final(done) {
      if (work) work.then(() => done(), done);
      head?.end(work ? undefined : done);
    },
    read: () => tail?.resume(),
    /** @type {Callback} */
    destroy(error, done) {
      for (const part of [head, tail])
        if (part?.readable || part?.writable) destroyAny(part, error);
      done(error);
    },
  });
  /** @type {Callback} */
  const passOn = (error) => error && duplex.destroy(error);
  if (head) finished(head, { readable: false }, passOn);
  if (tail) finished(tail, { writable: false }, passOn);
  work?.catch(passOn);
  tail?.on('data', (/** @type {unknown} */ chunk) => duplex.push(chunk) || tail.pause());
  tail?.on('end', () => duplex.push(null));
  return duplex;
}

/** @param {Function} stage An async generator function, or an async function that consumes. */
function fromFunction(stage) {
  /** @type {any} */
  const controller = new AbortController();
  const inlet = new /** @type {any} */ (Inlet)({ objectMode: true });
  const output = stage(inlet.iterator(), { signal: controller.signal });
  const isPromise = typeof output?.then === 'function';
  if (!isPromise && !isIterable(output))
    throw invalidReturn('Iterable, AsyncIterable or AsyncFunction', 'body', output);
  const duplex = isPromise ? join(inlet, undefined, output) : join(inlet, Readable.from(output));
  return duplex.on('close', () => controller.abort());
}

/** @param {any} side */
function toNodeStream(side) {
  if (!isWebStream(side)) return side;
  return side.getReader ? Readable.fromWeb(side) : Writable.fromWeb(side);
}

/**
 * @param {any} given
 * @returns {AnyStream}
 */
export function duplexFrom(given) {
  const body = toNodeStream(given);
  if (canRead(body) && canWrite(body)) return body;
  if (isNodeStream(body)) return canRead(body) ? join(undefined, body) : join(body, undefined);
  if (typeof body === 'function') return fromFunction(body);
  if (isIterable(body)) return join(undefined, Readable.from(body));
  if (typeof body?.then === 'function') return duplexFrom([body]);
  if (typeof body?.stream === 'function') return duplexFrom(body.stream());
  if (typeof body?.readable === 'object' || typeof body?.writable === 'object')
    return join(toNodeStream(body.writable), toNodeStream(body.readable));
  throw invalidType('body', 'a stream, an iterable, a function or a promise', body);
}

/** @param {unknown[]} given */
export function compose(...given) {
  if (given.length === 0)
    throw codedError(TypeError, 'ERR_MISSING_ARGS', 'The "streams" argument must be specified');
  if (given.length === 1) return duplexFrom(given[0]);

  const stages = Array.from(given, (stage) => (isNodeStream(stage) ? stage : duplexFrom(stage)));
  /** @type {any[]} */
  const [head, tail] = [stages[0], stages.at(-1)];
  /** @type {Promise<unknown> | undefined} */
  const work = canRead(tail) ? undefined : new Promise((resolve) => finished(tail, resolve));
  runPipeline(stages, (error) => error && duplex.destroy(error));
  const duplex = join(canWrite(head) ? head : undefined, canRead(tail) ? tail : undefined, work);
  return duplex;
}
