// `pipeline`: joins streams, iterables and functions, and destroys them all if one fails.

import { load } from '../../core.js';
import { Array, Promise, Symbol } from '../../intrinsics.js';
import { AbortController, onAbort } from '../../web/abort.js';
import { queueStep } from '../../web/streams/outcome.js';
import { AbortError, codedError, invalidReturn, invalidType } from '../errors.js';
import { deferStep } from '../ticks.js';
import { streamError } from './base.js';
import { Duplex, PassThrough } from './classes.js';
import { canRead, finished, isNodeStream, isWebStream } from './finished.js';
import { isIterable } from './iteration.js';
import { destroyAny } from './life.js';
import { neverEnds } from './pipe.js';

/** @import { AnyStream, Callback, Options } from './base.js' */

const SOURCES =
  'an instance of Readable, Iterable, AsyncIterable, ReadableStream, or TransformStream';

/** @param {any} error */
const isPremature = (error) => error?.code === 'ERR_STREAM_PREMATURE_CLOSE';

/** @param {any} stage */
const isWebPair = (stage) => isWebStream(stage?.readable) && isWebStream(stage?.writable);

/** @param {any} stage */
const outputOf = (stage) => (isWebPair(stage) ? stage.readable : stage);

/** @param {AnyStream} stream */
const isStillReadable = (stream) => canRead(stream) && stream.readable;

/**
 * Writes what an iterable gives to a stream, waiting for `drain` whenever that is full.
 * @param {any} iterable
 * @param {AnyStream} sink
 * @param {boolean} ends
 * @param {Callback} done
 */
async function pump(iterable, sink, ends, done) {
  /** @type {unknown} */
  let failure;
  /** @type {(() => void) | undefined} */
  let sleeper;
  /** @type {Callback} */
  function wake(error) {
    failure = error || failure;
    const waiting = sleeper;
    sleeper = undefined;
    waiting?.();
  }
  const sleep = () =>
    new Promise((resolve, reject) => {
      sleeper = () => (failure ? reject(failure) : resolve(undefined));
      if (failure) wake();
    });

  sink.on('drain', wake);
  const unwatch = finished(sink, { readable: false }, wake);
  try {
    if (sink.writableNeedDrain) await sleep();
    for await (const chunk of iterable) if (!sink.write(chunk)) await sleep();
    if (ends) {
      sink.end();
      await sleep();
    }
    done();
  } catch (error) {
    done(failure ?? error);
  } finally {
    unwatch();
    sink.off('drain', wake);
  }
}

class Pipeline {
  /** @type {any} */
  #error;
  /** @type {unknown} */
  #value;
  /** How many parts have yet to report. */
  #running = 0;
  /** @type {Callback[]} */
  #destroyers = [];
  /** @type {(() => void)[]} A last stream that can still be read is handed back clean. */
  #cleanUps = [];
  /** @type {any} */
  #controller = new AbortController();
  #forgetSignal;
  #callback;

  /**
   * @param {Callback} callback
   * @param {any} signal
   */
  constructor(callback, signal) {
    const abort = () => this.#settle(new AbortError(signal), false);
    this.#callback = callback;
    if (signal?.aborted) queueStep('abort', abort);
    else if (signal) this.#forgetSignal = onAbort(signal, abort);
  }

  /** @returns {Callback} What one more part calls when it is done. */
  #expect() {
    this.#running++;
    return (error) => this.#settle(error, --this.#running === 0);
  }

  /**
   * @param {unknown} error
   * @param {boolean} isLast
   */
  #settle(error, isLast) {
    // Those two are what one stream's failure does to the others, so a cause replaces them.
    if (error && (!this.#error || isPremature(this.#error) || this.#error.name === 'AbortError'))
      this.#error = error;
    if (!this.#error && !isLast) return;

    while (this.#destroyers.length > 0) this.#destroyers.shift()?.(this.#error);
    this.#forgetSignal?.();
    this.#controller.abort();
    if (!isLast) return;
    if (!this.#error) this.#cleanUps.forEach((cleanUp) => cleanUp());
    deferStep('pipeline done', this.#callback.bind(undefined, this.#error, this.#value));
  }

  /**
   * @param {AnyStream} stream
   * @param {{readable: boolean, writable: boolean}} sides Those that must run to their end.
   * @param {boolean} isHandedBack
   */
  #guard(stream, sides, isHandedBack) {
    let isDone = false;
    stream.on('close', () => (isDone = true));
    const unwatch = finished(stream, sides, (error) => (isDone = !error));
    this.#destroyers.push((error) => {
      if (!isDone) destroyAny(stream, error || streamError('ERR_STREAM_DESTROYED', 'pipe'));
      isDone = true;
    });
    if (isHandedBack) this.#cleanUps.push(unwatch);
  }

  /**
   * @param {AnyStream} stream
   * @param {boolean} isHandedBack
   */
  #hearErrors(stream, isHandedBack) {
    /** @type {Callback} */
    const onError = (error) => {
      if (error && error.name !== 'AbortError' && !isPremature(error)) this.#settle(error, false);
    };
    stream.on('error', onError);
    if (isHandedBack) this.#cleanUps.push(() => stream.removeListener('error', onError));
  }

  /**
   * @param {any[]} stages
   * @param {boolean} endsLast
   */
  run(stages, endsLast) {
    let output;
    for (const [index, stage] of stages.entries()) {
      const isLast = index === stages.length - 1;
      const ends = !isLast || (endsLast && !neverEnds(stage));
      if (isNodeStream(stage)) {
        const next = stages[index + 1];
        if (next?.closed || next?.destroyed) throw streamError('ERR_STREAM_UNABLE_TO_PIPE');
        const isHandedBack = isLast && isStillReadable(stage);
        if (ends) this.#guard(stage, { readable: !isLast, writable: index > 0 }, isHandedBack);
        this.#hearErrors(stage, isHandedBack);
      }
      if (index === 0) output = this.#open(stage);
      else if (typeof stage === 'function') output = this.#call(stage, output, index, isLast);
      else output = this.#connect(output, stage, ends, isLast);
    }
    if (this.#controller.signal.aborted)
      deferStep('abort', () => this.#settle(new AbortError(), false));
    return output;
  }

  /** @param {any} stage */
  #open(stage) {
    if (typeof stage !== 'function')
      return isIterable(stage) || canRead(stage) || isWebPair(stage) ? stage : Duplex.from(stage);
    const output = stage({ signal: this.#controller.signal });
    if (isIterable(output)) return output;
    throw invalidReturn('Iterable, AsyncIterable or Stream', 'source', output);
  }

  /**
   * @param {Function} stage
   * @param {unknown} input
   * @param {number} index
   * @param {boolean} isLast
   */
  #call(stage, input, index, isLast) {
    const output = stage(outputOf(input), { signal: this.#controller.signal });
    if (isLast) return this.#collect(output);
    if (typeof output?.[Symbol.asyncIterator] === 'function') return output;
    throw invalidReturn('AsyncIterable', `transform[${index - 1}]`, output);
  }

  /** @param {any} output What the last function returned. `pipeline` must return a stream. */
  #collect(output) {
    const stream = new PassThrough({ objectMode: true });
    const done = this.#expect();
    if (typeof output?.then === 'function') {
      output.then(
        (/** @type {unknown} */ value) => {
          this.#value = value;
          if (value != null) stream.write(value);
          stream.end();
          done();
        },
        (/** @type {unknown} */ error) => {
          stream.destroy(error);
          done(error);
        },
      );
    } else if (typeof outputOf(output)?.[Symbol.asyncIterator] === 'function') {
      pump(outputOf(output), stream, true, done);
    } else {
      throw invalidReturn('AsyncIterable or Promise', 'destination', output);
    }
    this.#guard(stream, { readable: false, writable: true }, false);
    return stream;
  }

  /**
   * @param {any} input
   * @param {any} stage
   * @param {boolean} ends
   * @param {boolean} isLast
   */
  #connect(input, stage, ends, isLast) {
    const isWeb = isWebStream(stage) || isWebPair(stage);
    if (!isWeb && !isNodeStream(stage)) return Duplex.from(stage);
    if (!isWeb && canRead(input)) {
      const unwatch = this.#pipe(input, stage, ends);
      if (isLast && isStillReadable(stage)) this.#cleanUps.push(unwatch);
      return stage;
    }
    if (!isIterable(outputOf(input))) throw invalidType('val', SOURCES, input);
    const done = this.#expect();
    if (isWeb) load('node/streams/web-adapters.js').pumpToWeb(outputOf(input), stage, ends, done);
    else pump(outputOf(input), stage, ends, done);
    return stage;
  }

  /**
   * @param {AnyStream} source
   * @param {AnyStream} sink
   * @param {boolean} ends
   */
  #pipe(source, sink, ends) {
    const [sourceDone, sinkDone] = [this.#expect(), this.#expect()];
    let hasEnded = false;
    function end() {
      hasEnded = true;
      sink.end();
    }
    sink.on(
      'close',
      () => hasEnded || this.#settle(streamError('ERR_STREAM_PREMATURE_CLOSE'), false),
    );
    source.pipe(sink, { end: false });
    if (!ends) sinkDone();
    else if (source.readableEnded) deferStep('end', end);
    else source.once('end', end);

    finished(source, { readable: true, writable: false }, (error) => {
      const { ended, life } = source._readableState ?? {};
      // A source that closed with all its chunks in its buffer may yet hand them over.
      if (isPremature(error) && ended && !life.errored)
        source.once('end', sourceDone).once('error', sourceDone);
      else sourceDone(error);
    });
    return finished(sink, { readable: false, writable: true }, sinkDone);
  }
}

/**
 * @param {any[]} given The stages, or one array of them.
 * @param {Callback} callback
 * @param {Options} [options]
 * @returns {any} The last stream.
 */
export function runPipeline(given, callback, { signal, end } = {}) {
  const stages = given.length === 1 && Array.isArray(given[0]) ? given[0] : given;
  if (stages.length < 2)
    throw codedError(TypeError, 'ERR_MISSING_ARGS', 'The "streams" argument must be specified');
  return new Pipeline(callback, signal).run(stages, end !== false);
}

/** @param {any} value Whether the last argument is a stage, and not the options. */
export const isStage = (value) =>
  typeof value !== 'object' ||
  isNodeStream(value) ||
  isIterable(value) ||
  isWebStream(value) ||
  isWebPair(value);
