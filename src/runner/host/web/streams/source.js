// What lies behind a `ReadableStream` and its controller: the queue, and when the source is pulled.

import { Gauge } from '../gauge.js';
import { Outcome, fulfilled, rejected, upon } from './outcome.js';

/** @import { Eventual } from './outcome.js' */
/** @import { Queue } from './queue.js' */

/**
 * @typedef {object} Read One reader's wish for a chunk.
 * @property {(chunk: unknown) => void} onChunk
 * @property {() => void} onClose
 * @property {(reason: unknown) => void} onError
 */

export class Source {
  /** @type {'readable' | 'closed' | 'errored'} */
  state = 'readable';
  /** @type {unknown} */
  reason;
  /** @type {Lease | undefined} */
  lease;
  /** @type {Read[]} */
  reads = [];
  isDisturbed = false;
  isClosing = false;
  /** Whether a pipe has stopped reading, since its destination is full. */
  isHeld = false;

  #over = new Outcome();
  #isStarted = false;
  #isPulling = false;
  #pullsAgain = false;
  #pull;
  #cancel;

  /**
   * @param {Queue} queue
   * @param {{pull: () => Eventual, cancel: (reason: unknown) => Eventual}} steps
   * @param {string} label
   */
  constructor(queue, { pull, cancel }, label) {
    this.queue = queue;
    this.#pull = pull;
    this.#cancel = cancel;
    this.gauge = new Gauge(label, 'readable', queue.countsBytes, () => ({
      count: queue.total,
      mark: queue.mark,
      flow: this.#describeFlow(),
    }));
  }

  #describeFlow() {
    if (this.state !== 'readable') return 'done';
    if (this.isHeld) return 'held';
    return this.queue.total > 0 && this.queue.room <= 0 ? 'full' : 'open';
  }

  /** @param {Eventual} started */
  start(started) {
    this.gauge.show();
    const begin = () => {
      this.#isStarted = true;
      this.#pullIfWanted();
    };
    upon(started, 'started', begin, (reason) => this.error(reason));
  }

  get locked() {
    return this.lease !== undefined;
  }

  get desiredSize() {
    if (this.state === 'readable') return this.queue.room;
    return this.state === 'closed' ? 0 : null;
  }

  get isOpen() {
    return this.state === 'readable' && !this.isClosing;
  }

  get wantsMore() {
    return this.isOpen && this.#isStarted && (this.reads.length > 0 || this.queue.room > 0);
  }

  #pullIfWanted() {
    if (!this.wantsMore) return;
    this.#pullsAgain = this.#isPulling;
    if (this.#isPulling) return;
    this.#isPulling = true;
    const pulled = () => {
      this.#isPulling = false;
      if (!this.#pullsAgain) return;
      this.#pullsAgain = false;
      this.#pullIfWanted();
    };
    upon(this.#pull(), 'pulled', pulled, (reason) => this.error(reason));
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!this.isOpen) return;
    try {
      if (this.reads.length > 0) this.reads.shift()?.onChunk(chunk);
      else this.queue.add(chunk, this.queue.sizeOf(chunk));
    } catch (error) {
      this.error(error);
      throw error;
    }
    this.gauge.show();
    this.#pullIfWanted();
  }

  close() {
    if (!this.isOpen) return;
    this.isClosing = true;
    if (this.queue.items.length === 0) this.#finish();
  }

  #finish() {
    this.state = 'closed';
    this.gauge.show();
    this.#over.resolve();
    this.lease?.closed.resolve();
    for (const read of this.reads.splice(0)) read.onClose();
  }

  /** @param {unknown} reason */
  error(reason) {
    if (this.state !== 'readable') return;
    this.state = 'errored';
    this.reason = reason;
    this.queue.clear();
    this.gauge.show();
    this.#over.reject(reason);
    this.lease?.closed.reject(reason);
    for (const read of this.reads.splice(0)) read.onError(reason);
  }

  /** @param {unknown} reason */
  cancel(reason) {
    this.isDisturbed = true;
    if (this.state !== 'readable')
      return this.state === 'closed' ? fulfilled() : rejected(this.reason);
    this.queue.clear();
    this.#finish();
    const done = new Outcome();
    upon(
      this.#cancel(reason),
      'cancelled',
      () => done.resolve(),
      (error) => done.reject(error),
    );
    return done;
  }

  /** @param {Read} read */
  read(read) {
    this.isDisturbed = true;
    if (this.state === 'closed') return read.onClose();
    if (this.state === 'errored') return read.onError(this.reason);
    if (this.queue.items.length === 0) {
      this.reads.push(read);
      return this.#pullIfWanted();
    }
    const chunk = this.queue.take();
    this.gauge.show();
    if (this.isClosing && this.queue.items.length === 0) this.#finish();
    else this.#pullIfWanted();
    return read.onChunk(chunk);
  }

  /**
   * @param {() => void} onClose
   * @param {(reason: unknown) => void} onError
   */
  whenOver(onClose, onError) {
    upon(this.#over, 'closed', onClose, onError);
  }
}

/** A reader's or a pipe's sole right to a source. */
export class Lease {
  closed = new Outcome(true);
  /** @type {Source | undefined} */
  source;

  /** @param {Source} source */
  constructor(source) {
    if (source.locked) throw new TypeError('The ReadableStream is locked.');
    this.source = source;
    source.lease = this;
    if (source.state === 'closed') this.closed.resolve();
    if (source.state === 'errored') this.closed.reject(source.reason);
  }

  release() {
    const { source } = this;
    if (!source) return;
    const error = new TypeError('The reader was released.');
    if (this.closed.state !== 'pending') this.closed = new Outcome(true);
    this.closed.reject(error);
    this.source = source.lease = undefined;
    for (const read of source.reads.splice(0)) read.onError(error);
  }
}
