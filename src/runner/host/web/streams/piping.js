// `pipeTo` and `tee`.

import { load } from '../../core.js';
import { onAbort } from '../abort.js';
import { Outcome, fulfilled, isNode, queueStep, rejected, upon } from './outcome.js';
import { Queue } from './queue.js';
import { Pen } from './sink.js';
import { Lease, Source } from './source.js';

/** @import { Sink } from './sink.js' */

/**
 * @typedef {object} PipeOptions
 * @property {boolean} [preventAbort]
 * @property {boolean} [preventCancel]
 * @property {boolean} [preventClose]
 * @property {any} [signal]
 */

/** @typedef {{reason: unknown} | undefined} Failure */

class Pipe {
  done = new Outcome();
  #source;
  #sink;
  #lease;
  #pen;
  #options;
  #lastWrite = fulfilled();
  /** A chunk has been read, and a microtask will write it. */
  #isCarrying = false;
  #isStopping = false;
  /** @type {(() => void) | undefined} */
  #forgetSignal;

  /**
   * @param {Source} source
   * @param {Sink} sink
   * @param {PipeOptions} options
   */
  constructor(source, sink, options) {
    this.#source = source;
    this.#sink = sink;
    this.#lease = new Lease(source);
    this.#pen = new Pen(sink);
    this.#options = options;
    source.isDisturbed = true;
    sink.gauge.feedFrom(source.gauge);
  }

  start() {
    const { signal, preventAbort, preventCancel, preventClose } = this.#options;
    const [source, sink] = [this.#source, this.#sink];
    if (signal?.aborted) return this.#abort(signal.reason);
    if (signal) this.#forgetSignal = onAbort(signal, () => this.#abort(signal.reason));

    /** @param {unknown} reason */
    const onSourceError = (reason) =>
      this.#stop({ reason }, preventAbort ? undefined : () => sink.abort(reason));
    /** @param {unknown} reason */
    const onSinkError = (reason) =>
      this.#stop({ reason }, preventCancel ? undefined : () => source.cancel(reason));
    const onSourceClose = () =>
      this.#stop(undefined, preventClose ? undefined : () => this.#close());

    if (source.state === 'errored') onSourceError(source.reason);
    else if (sink.state === 'errored') onSinkError(sink.reason);
    else if (source.state === 'closed') onSourceClose();
    else if (sink.isClosing) onSinkError(new TypeError('The WritableStream is closed.'));
    if (this.#isStopping) return undefined;

    upon(this.#lease.closed, 'pipeTo', onSourceClose, onSourceError);
    upon(this.#pen.closed, 'pipeTo', () => {}, onSinkError);
    return this.#step();
  }

  /** Reads one chunk, as soon as the sink has room for it. */
  #step() {
    if (this.#isStopping) return;
    const { ready } = this.#pen;
    const source = this.#source;
    source.isHeld = ready.state === 'pending';
    source.gauge.show();
    if (source.isHeld) upon(ready, 'pipeTo', () => this.#step());
    else if (ready.state === 'fulfilled')
      source.read({ onChunk: (chunk) => this.#carry(chunk), onClose() {}, onError() {} });
  }

  /** @param {unknown} chunk It is not written from inside the source's `enqueue`. */
  #carry(chunk) {
    this.#isCarrying = true;
    queueStep('pipeTo', () => {
      this.#isCarrying = false;
      if (this.#pen.sink) this.#lastWrite = this.#sink.write(chunk);
      this.#step();
    });
  }

  #close() {
    const sink = this.#sink;
    if (sink.state === 'errored') return rejected(sink.reason);
    return sink.isClosing ? fulfilled() : sink.close();
  }

  /** @param {unknown} reason */
  #abort(reason) {
    const { preventAbort, preventCancel } = this.#options;
    this.#stop({ reason }, () => {
      const all = new Outcome();
      const parts = [
        preventAbort || this.#sink.state !== 'writable' ? fulfilled() : this.#sink.abort(reason),
        preventCancel || this.#source.state !== 'readable'
          ? fulfilled()
          : this.#source.cancel(reason),
      ];
      const check = () => parts.every(({ state }) => state === 'fulfilled') && all.resolve();
      for (const part of parts) upon(part, 'pipeTo', check, (error) => all.reject(error));
      return all;
    });
  }

  /**
   * @param {Failure} failure
   * @param {() => Outcome} [action] What to do to the other end, once all that was read is written.
   */
  #stop(failure, action) {
    if (this.#isStopping) return;
    this.#isStopping = true;
    const act = () => {
      if (!action) return this.#finish(failure);
      const fail = (/** @type {unknown} */ reason) => this.#finish({ reason });
      return upon(action(), 'pipeTo', () => this.#finish(failure), fail);
    };
    if (this.#sink.state === 'writable' && !this.#sink.isClosing) this.#afterWrites(act);
    else act();
  }

  /** @param {() => void} act */
  #afterWrites(act) {
    const write = this.#lastWrite;
    const check = () =>
      write === this.#lastWrite && !this.#isCarrying ? act() : this.#afterWrites(act);
    upon(write, 'pipeTo', check, check);
  }

  /** @param {Failure} failure */
  #finish(failure) {
    this.#source.isHeld = false;
    this.#source.gauge.show();
    this.#pen.release();
    this.#lease.release();
    this.#forgetSignal?.();
    if (failure) this.done.reject(failure.reason);
    else this.done.resolve();
  }
}

/**
 * @param {Source} source
 * @param {Sink} sink
 * @param {PipeOptions} options
 */
export function pipe(source, sink, options) {
  if (source.locked) throw new TypeError('The ReadableStream is locked.');
  if (sink.locked) throw new TypeError('The WritableStream is locked.');
  const made = new Pipe(source, sink, options);
  made.start();
  return made.done;
}

/**
 * @param {Source} source
 * @returns {Source[]} Two that each get every chunk. The faster one sets the pace.
 */
export function tee(source) {
  const lease = new Lease(source);
  const cancelled = new Outcome();
  /** @type {unknown[]} */
  const reasons = [];
  let cancels = 0;
  let isReading = false;
  let readsAgain = false;

  /** @param {unknown} chunk */
  function share(chunk) {
    readsAgain = false;
    for (const branch of branches) branch.enqueue(chunk);
    isReading = false;
    if (readsAgain) pull();
  }
  const onClose = () => (isNode() ? load('node/ticks.js').defer('tee', closeBoth) : closeBoth());
  function closeBoth() {
    for (const branch of branches) branch.close();
    if (cancels < 2) cancelled.resolve();
  }
  function pull() {
    readsAgain = isReading;
    isReading = true;
    if (!readsAgain)
      source.read({
        onChunk: (chunk) => queueStep('tee', () => share(chunk)),
        onClose,
        onError() {},
      });
    return fulfilled();
  }
  const branches = [0, 1].map((index) => {
    /** @param {unknown} reason */
    function cancel(reason) {
      reasons[index] = reason;
      if (++cancels === 2)
        upon(
          source.cancel(reasons),
          'tee',
          () => cancelled.resolve(),
          (error) => cancelled.reject(error),
        );
      return cancelled;
    }
    const branch = new Source(new Queue(undefined, 1), { pull, cancel }, 'ReadableStream');
    branch.gauge.feedFrom(source.gauge);
    branch.start(fulfilled());
    return branch;
  });

  lease.closed.whenSettled(() => {
    if (lease.closed.state !== 'rejected') return;
    queueStep('tee', () => {
      for (const branch of branches) branch.error(source.reason);
      if (cancels < 2) cancelled.resolve();
    });
  });
  return branches;
}
