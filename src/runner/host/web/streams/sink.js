// What lies behind a `WritableStream` and its controller: one write at a time, and back pressure.

import { AbortController } from '../abort.js';
import { Gauge } from '../gauge.js';
import { Outcome, fulfilled, rejected, upon } from './outcome.js';

/** @import { Eventual } from './outcome.js' */
/** @import { Queue } from './queue.js' */

/**
 * @typedef {object} SinkSteps
 * @property {(chunk: unknown) => Eventual} write
 * @property {() => Eventual} close
 * @property {(reason: unknown) => Eventual} abort
 */

export class Sink {
  /** @type {'writable' | 'erroring' | 'errored' | 'closed'} */
  state = 'writable';
  /** @type {unknown} */
  reason;
  /** @type {Pen | undefined} */
  pen;
  aborter = /** @type {any} */ (new AbortController());

  #steps;
  #over = new Outcome();
  #isStarted = false;
  /** @type {Outcome[]} One for each chunk in the queue. */
  #writes = [];
  /** @type {Outcome | undefined} */
  #closing;
  /** @type {Outcome | undefined} The write or the close that the sink is doing. */
  #current;
  /** @type {{outcome: Outcome, reason: unknown, isTooLate: boolean} | undefined} */
  #aborting;

  /**
   * @param {Queue} queue
   * @param {SinkSteps} steps
   * @param {string} label
   */
  constructor(queue, steps, label) {
    this.queue = queue;
    this.#steps = steps;
    this.isFull = queue.room <= 0;
    this.gauge = new Gauge(label, 'writable', queue.countsBytes, () => ({
      count: queue.total,
      mark: queue.mark,
      flow: this.#describeFlow(),
    }));
  }

  #describeFlow() {
    if (this.state !== 'writable') return 'done';
    return this.queue.total > 0 && this.queue.room <= 0 ? 'full' : 'open';
  }

  /** @param {Eventual} started */
  start(started) {
    this.gauge.show();
    upon(
      started,
      'started',
      () => {
        this.#isStarted = true;
        this.#advance();
      },
      (reason) => {
        this.#isStarted = true;
        this.#onRejection(reason);
      },
    );
  }

  get locked() {
    return this.pen !== undefined;
  }

  get isClosing() {
    return this.#closing !== undefined;
  }

  get isFailing() {
    return this.state === 'erroring' || this.state === 'errored';
  }

  get desiredSize() {
    if (this.isFailing) return null;
    return this.state === 'closed' ? 0 : this.queue.room;
  }

  #updatePressure() {
    const isFull = this.queue.room <= 0;
    if (this.state === 'writable' && !this.isClosing && isFull !== this.isFull) {
      this.isFull = isFull;
      if (this.pen && isFull) this.pen.ready = new Outcome(true);
      else this.pen?.ready.resolve();
    }
    this.gauge.show();
  }

  /** @param {unknown} chunk */
  write(chunk) {
    let size = 0;
    try {
      size = this.queue.sizeOf(chunk);
    } catch (error) {
      this.error(error);
    }
    if (this.state === 'errored') return rejected(this.reason);
    if (this.isClosing) return rejected(new TypeError('The WritableStream is closed.'));
    if (this.state === 'erroring') return rejected(this.reason);

    const outcome = new Outcome();
    this.#writes.push(outcome);
    this.queue.add(chunk, size);
    this.#updatePressure();
    this.#advance();
    return outcome;
  }

  close() {
    if (this.isClosing || this.state === 'errored')
      return rejected(new TypeError('The WritableStream is closed.'));
    const outcome = (this.#closing = new Outcome());
    if (this.state === 'writable') this.pen?.ready.resolve();
    this.#advance();
    return outcome;
  }

  #advance() {
    if (!this.#isStarted || this.#current) return;
    if (this.state === 'erroring') this.#finishFailing();
    else if (this.state !== 'writable') return;
    else if (this.#writes.length > 0) this.#writeNext();
    else if (this.#closing) this.#closeNow(this.#closing);
  }

  #writeNext() {
    const [outcome] = this.#writes.splice(0, 1);
    this.#current = outcome;
    const written = () => {
      this.#current = undefined;
      outcome.resolve();
      this.queue.take();
      this.#updatePressure();
      this.#advance();
    };
    upon(this.#steps.write(this.queue.items[0].chunk), 'written', written, (reason) => {
      this.#current = undefined;
      outcome.reject(reason);
      this.#onRejection(reason);
    });
  }

  /** @param {Outcome} outcome */
  #closeNow(outcome) {
    this.#current = outcome;
    const closed = () => {
      this.#current = undefined;
      outcome.resolve();
      this.#aborting?.outcome.resolve();
      this.state = 'closed';
      this.gauge.show();
      this.#over.resolve();
      this.pen?.closed.resolve();
    };
    upon(this.#steps.close(), 'closed', closed, (reason) => {
      this.#current = undefined;
      outcome.reject(reason);
      this.#aborting?.outcome.reject(reason);
      this.#aborting = undefined;
      this.#onRejection(reason);
    });
  }

  /** @param {unknown} reason */
  abort(reason) {
    const isOver = () => this.state === 'closed' || this.state === 'errored';
    if (!isOver()) this.aborter.abort(reason);
    if (isOver()) return fulfilled();
    if (this.#aborting) return this.#aborting.outcome;
    const outcome = new Outcome();
    this.#aborting = { outcome, reason, isTooLate: this.state === 'erroring' };
    this.error(reason);
    return outcome;
  }

  /** @param {unknown} reason */
  error(reason) {
    if (this.state !== 'writable') return;
    this.state = 'erroring';
    this.reason = reason;
    this.pen?.fail('ready', reason);
    if (this.#isStarted && !this.#current) this.#finishFailing();
  }

  /** @param {unknown} reason */
  #onRejection(reason) {
    if (this.state === 'writable') this.error(reason);
    else this.#finishFailing();
  }

  #finishFailing() {
    const aborting = this.#aborting;
    this.state = 'errored';
    this.#aborting = undefined;
    this.queue.clear();
    this.gauge.show();
    for (const write of this.#writes.splice(0)) write.reject(this.reason);

    const tellAll = () => {
      for (const outcome of [this.#closing, this.#over, this.pen?.closed])
        outcome?.reject(this.reason);
    };
    if (!aborting || aborting.isTooLate) {
      aborting?.outcome.reject(this.reason);
      tellAll();
      return;
    }
    const { outcome, reason } = aborting;
    upon(
      this.#steps.abort(reason),
      'aborted',
      () => outcome.resolve() && tellAll(),
      (error) => outcome.reject(error) && tellAll(),
    );
  }

  /**
   * @param {() => void} onClose
   * @param {(reason: unknown) => void} onError
   */
  whenOver(onClose, onError) {
    upon(this.#over, 'closed', onClose, onError);
  }
}

/** A writer's or a pipe's sole right to a sink. */
export class Pen {
  ready = new Outcome(true);
  closed = new Outcome(true);
  /** @type {Sink | undefined} */
  sink;

  /** @param {Sink} sink */
  constructor(sink) {
    if (sink.locked) throw new TypeError('The WritableStream is locked.');
    this.sink = sink;
    sink.pen = this;
    if (sink.isFailing) this.ready.reject(sink.reason);
    else if (!sink.isFull || sink.isClosing) this.ready.resolve();
    if (sink.state === 'closed') this.closed.resolve();
    if (sink.state === 'errored') this.closed.reject(sink.reason);
  }

  /**
   * @param {'ready' | 'closed'} name
   * @param {unknown} reason
   */
  fail(name, reason) {
    if (this[name].state !== 'pending') this[name] = new Outcome(true);
    this[name].reject(reason);
  }

  release() {
    if (!this.sink) return;
    const error = new TypeError('The writer was released.');
    this.fail('ready', error);
    this.fail('closed', error);
    this.sink = this.sink.pen = undefined;
  }
}
