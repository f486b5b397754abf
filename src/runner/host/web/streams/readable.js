// `ReadableStream`, its controller, its reader and its async iterator.

import { builtin, define, note } from '../../core.js';
import { Promise, Symbol } from '../../intrinsics.js';
import { DOMException } from '../dom-exception.js';
import { create, expose, illegalConstructor, showAs, stateOf, states } from '../idl.js';
import {
  Outcome,
  adopt,
  after,
  asyncMethodOf,
  fulfilled,
  isNode,
  methodOf,
  rejected,
  toEventual,
  upon,
} from './outcome.js';
import { pipe, tee } from './piping.js';
import { Queue, countBytes } from './queue.js';
import { Sink } from './sink.js';
import { Lease, Source } from './source.js';

/** @import { PipeOptions } from './piping.js' */
/** @import { Strategy } from './queue.js' */

/** @type {(object: object) => Source} */
const sourceOf = stateOf;
/** @type {(object: object) => Lease} */
const leaseOf = stateOf;

/** @type {(value: unknown, done: boolean) => object} The console shows the order of its keys. */
const readResult = (value, done) => (isNode() ? { value, done } : { done, value });

const released = () => rejected(new TypeError('The reader was released.')).promise;

/** @param {any} stream */
function sinkOf(stream) {
  const sink = states.get(stream);
  if (sink instanceof Sink) return sink;
  throw new TypeError('The destination is not a WritableStream.');
}

export class ReadableStreamDefaultController {
  constructor() {
    illegalConstructor();
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!sourceOf(this).isOpen) throw new TypeError('The ReadableStream is closed.');
    sourceOf(this).enqueue(chunk);
  }

  close() {
    if (!sourceOf(this).isOpen) throw new TypeError('The ReadableStream is closed.');
    sourceOf(this).close();
  }

  /** @param {unknown} reason */
  error(reason) {
    sourceOf(this).error(reason);
  }
}
expose(ReadableStreamDefaultController, {
  fields: ['desiredSize'],
  frames: ['enqueue', 'close', 'error'],
  prefix: 'controller.',
});

export class ReadableStreamDefaultReader {
  /** @param {object} stream */
  constructor(stream) {
    states.set(this, new Lease(sourceOf(stream)));
  }

  get closed() {
    return leaseOf(this).closed.promise;
  }

  read() {
    const { source } = leaseOf(this);
    if (!source) return released();
    const result = new Outcome();
    source.read({
      onChunk: (value) => result.resolve(readResult(value, false)),
      onClose: () => result.resolve(readResult(undefined, true)),
      onError: (reason) => result.reject(reason),
    });
    return result.promise;
  }

  /** @param {unknown} reason */
  cancel(reason) {
    return leaseOf(this).source?.cancel(reason).promise ?? released();
  }

  releaseLock() {
    leaseOf(this).release();
  }
}
expose(ReadableStreamDefaultReader, {
  frames: ['read', 'cancel', 'releaseLock'],
  prefix: 'reader.',
});

const setUp = builtin(
  'new ReadableStream',
  /** @type {(this: object, given: any, strategy?: Strategy) => void} */
  function (given, strategy) {
    const isBytes = given?.type === 'bytes';
    if (given?.type !== undefined && !isBytes) throw new TypeError("The type must be 'bytes'.");
    const [pull, cancel] = ['pull', 'cancel'].map((name) => asyncMethodOf(given, name));
    const queue = isBytes
      ? new Queue({ ...strategy, size: countBytes }, 0)
      : new Queue(strategy, 1);
    const source = new Source(
      queue,
      { pull: () => pull(controller), cancel },
      this.constructor.name,
    );
    /** @type {object} */
    const controller = create(ReadableStreamDefaultController, source);
    states.set(this, source);
    source.gauge.show();
    source.start(toEventual(methodOf(given, 'start')(controller)));
  },
);

/**
 * @param {Source} source
 * @param {boolean} keepsStream Whether leaving early leaves the stream as it is.
 */
function iterate(source, keepsStream) {
  const lease = new Lease(source);
  /** @type {Outcome | undefined} The call that the next one waits for. */
  let last = isNode() ? fulfilled() : undefined;

  /** @param {() => Outcome} step */
  function inTurn(step) {
    if (!last || (last.state !== 'pending' && !isNode())) return (last = step()).promise;
    const result = new Outcome();
    const run = () =>
      isNode() ? adopt(result, step(), 'for await') : after(step(), 'for await', result);
    upon(last, 'for await', run, run);
    return (last = result).promise;
  }

  function next() {
    const read = new Outcome();
    const end = { value: undefined, done: true };
    if (!lease.source) return fulfilled(end);
    source.read({
      onChunk(value) {
        if (isNode()) last = undefined;
        read.resolve({ value, done: false });
      },
      onClose: () => read.resolve(end) && lease.release(),
      onError: (reason) => read.reject(reason) && lease.release(),
    });
    return isNode() ? read : after(read, 'for await');
  }

  /** @param {unknown} value */
  function leave(value) {
    const result = new Outcome();
    const cancelled = lease.source && !keepsStream ? source.cancel(value) : fulfilled();
    lease.release();
    upon(
      cancelled,
      'for await',
      () => result.resolve({ value, done: true }),
      (reason) => result.reject(reason),
    );
    return result;
  }

  const iterator = {
    next: () => inTurn(next),
    return: (/** @type {unknown} */ value) => inTurn(() => leave(value)),
    [Symbol.asyncIterator]: () => /** @type {object} */ (iterator),
  };
  return iterator;
}

export class ReadableStream {
  /** @param {[source?: object, strategy?: Strategy]} args */
  constructor(...args) {
    setUp.apply(this, args);
  }

  /** @param {any} iterable */
  static from(iterable) {
    const open = iterable?.[Symbol.asyncIterator] ?? iterable?.[Symbol.iterator];
    if (typeof open !== 'function') throw new TypeError('ReadableStream.from needs an iterable.');
    const iterator = open.call(iterable);
    /** @param {ReadableStreamDefaultController} controller */
    async function pull(controller) {
      const { done, value } = await iterator.next();
      if (done) sourceOf(controller).close();
      else sourceOf(controller).enqueue(value instanceof Promise ? await value : value);
    }
    const cancel = async (/** @type {unknown} */ reason) => void (await iterator.return?.(reason));
    return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
  }

  /** @param {unknown} reason */
  cancel(reason) {
    const source = sourceOf(this);
    const locked = () => rejected(new TypeError('The ReadableStream is locked.'));
    return (source.locked ? locked() : source.cancel(reason)).promise;
  }

  /** @param {{mode?: string}} [options] */
  getReader(options) {
    if (options?.mode === undefined) return new ReadableStreamDefaultReader(this);
    note('unsupported', 'ReadableStreamBYOBReader');
    throw new DOMException(
      'Ciranda does not simulate ReadableStreamBYOBReader.',
      'NotSupportedError',
    );
  }

  /**
   * @param {{readable: unknown, writable: unknown}} pair
   * @param {PipeOptions} [options]
   */
  pipeThrough({ readable, writable }, options) {
    pipe(sourceOf(this), sinkOf(writable), options ?? {});
    return readable;
  }

  /**
   * @param {unknown} destination
   * @param {PipeOptions} [options]
   */
  pipeTo(destination, options) {
    try {
      return pipe(sourceOf(this), sinkOf(destination), options ?? {}).promise;
    } catch (error) {
      return rejected(error).promise;
    }
  }

  tee() {
    return tee(sourceOf(this)).map((branch) => create(ReadableStream, branch));
  }

  /** @param {{preventCancel?: boolean}} [options] */
  values(options) {
    return iterate(sourceOf(this), Boolean(options?.preventCancel));
  }
}
define(ReadableStream.prototype, { [Symbol.asyncIterator]: ReadableStream.prototype.values });
expose(ReadableStream, {
  fields: ['locked'],
  frames: ['cancel', 'getReader', 'pipeThrough', 'pipeTo', 'tee'],
  prefix: 'stream.',
});
showAs(ReadableStream, (/** @type {object} */ stream) => {
  const { locked, state } = sourceOf(stream);
  return isNode() ? { locked, state, supportsBYOB: false } : { locked };
});
