// `WritableStream`, its controller and its writer.

import { builtin } from '../../core.js';
import { create, expose, illegalConstructor, stateOf, states } from '../idl.js';
import { asyncMethodOf, methodOf, rejected, toEventual } from './outcome.js';
import { Queue } from './queue.js';
import { Pen, Sink } from './sink.js';

/** @import { Outcome } from './outcome.js' */
/** @import { Strategy } from './queue.js' */

/** @type {(object: object) => Sink} */
const sinkOf = stateOf;
/** @type {(object: object) => Pen} */
const penOf = stateOf;

/**
 * @param {object} writer
 * @param {(sink: Sink) => Outcome} action
 */
function withPen(writer, action) {
  const { sink } = penOf(writer);
  return (sink ? action(sink) : rejected(new TypeError('The writer was released.'))).promise;
}

/**
 * @param {object} stream
 * @param {(sink: Sink) => Outcome} action
 */
function ifUnlocked(stream, action) {
  const sink = sinkOf(stream);
  return (sink.locked ? rejected(new TypeError('The WritableStream is locked.')) : action(sink))
    .promise;
}

export class WritableStreamDefaultController {
  constructor() {
    illegalConstructor();
  }

  get signal() {
    return sinkOf(this).aborter.signal;
  }

  /** @param {unknown} reason */
  error(reason) {
    sinkOf(this).error(reason);
  }
}
expose(WritableStreamDefaultController, { frames: ['error'], prefix: 'controller.' });

export class WritableStreamDefaultWriter {
  /** @param {object} stream */
  constructor(stream) {
    states.set(this, new Pen(sinkOf(stream)));
  }

  get closed() {
    return penOf(this).closed.promise;
  }

  get ready() {
    return penOf(this).ready.promise;
  }

  get desiredSize() {
    const { sink } = penOf(this);
    if (!sink) throw new TypeError('The writer was released.');
    return sink.desiredSize;
  }

  /** @param {unknown} chunk */
  write(chunk) {
    return withPen(this, (sink) => sink.write(chunk));
  }

  close() {
    return withPen(this, (sink) => sink.close());
  }

  /** @param {unknown} reason */
  abort(reason) {
    return withPen(this, (sink) => sink.abort(reason));
  }

  releaseLock() {
    penOf(this).release();
  }
}
expose(WritableStreamDefaultWriter, {
  frames: ['write', 'close', 'abort', 'releaseLock'],
  prefix: 'writer.',
});

const setUp = builtin(
  'new WritableStream',
  /** @type {(this: object, given: unknown, strategy?: Strategy) => void} */
  function (given, strategy) {
    const [write, close, abort] = ['write', 'close', 'abort'].map((name) =>
      asyncMethodOf(given, name),
    );
    const steps = {
      write: (/** @type {unknown} */ chunk) => write(chunk, controller),
      close,
      abort,
    };
    const sink = new Sink(new Queue(strategy, 1), steps, this.constructor.name);
    /** @type {object} */
    const controller = create(WritableStreamDefaultController, sink);
    states.set(this, sink);
    sink.start(toEventual(methodOf(given, 'start')(controller)));
  },
);

export class WritableStream {
  /** @param {[sink?: object, strategy?: Strategy]} args */
  constructor(...args) {
    setUp.apply(this, args);
  }

  getWriter() {
    return new WritableStreamDefaultWriter(this);
  }

  close() {
    return ifUnlocked(this, (sink) => sink.close());
  }

  /** @param {unknown} reason */
  abort(reason) {
    return ifUnlocked(this, (sink) => sink.abort(reason));
  }
}
expose(WritableStream, {
  fields: ['locked'],
  frames: ['getWriter', 'close', 'abort'],
  prefix: 'stream.',
});
