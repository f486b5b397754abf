// How a stream is constructed, fails and closes. The two sides of a duplex share one life.

import { builtin } from '../../core.js';
import { AbortError } from '../errors.js';
import { deferStep, isHeard } from '../ticks.js';
import { doneCallback, streamError } from './base.js';

/** @import { AnyStream, Callback, Options } from './base.js' */

/**
 * @typedef {object} Side
 * @property {() => void} onConstructed
 * @property {() => void} onDestroyed
 */

export class Life {
  /** @type {Side[]} */
  sides = [];
  /** @type {any} */
  errored = null;
  constructed = true;
  destroyed = false;
  closed = false;
  errorEmitted = false;
  closeEmitted = false;
  /** The runtime's own streams close without a tick that nobody could notice. */
  isQuiet = false;

  #stream;
  /** @type {Callback | undefined} The teardown that waits for `_construct` to end. */
  #postponed;

  /**
   * @param {AnyStream} stream
   * @param {Options} options
   */
  constructor(stream, options) {
    this.#stream = stream;
    this.autoDestroy = options.autoDestroy !== false;
    this.emitClose = options.emitClose !== false;
  }

  get isBroken() {
    return this.destroyed || Boolean(this.errored);
  }

  /** Holds reads and writes back until the stream's `_construct`, if it has one, is done. */
  construct() {
    if (typeof this.#stream._construct !== 'function') return;
    this.constructed = false;
    let isCalled = false;
    /** @type {Callback} */
    const finish = (error) => {
      if (isCalled) return this.fail(error ?? streamError('ERR_MULTIPLE_CALLBACK'));
      isCalled = true;
      this.constructed = true;
      if (this.destroyed) return this.#postponed?.(error);
      if (error) return this.fail(error, true);
      return this.sides.forEach((side) => side.onConstructed());
    };
    /** @type {Callback} */
    const done = (error) => deferStep('constructed', () => finish(error));
    deferStep('construct', () => {
      try {
        this.#stream._construct(doneCallback(done));
      } catch (error) {
        done(error);
      }
    });
  }

  /**
   * @param {unknown} error
   * @param {boolean} [isInsideCall] Whether the snippet may have had no chance to listen yet.
   */
  fail(error, isInsideCall = false) {
    if (this.destroyed) return;
    if (this.autoDestroy) {
      this.#stream.destroy(error);
    } else if (error) {
      this.errored ||= error;
      if (isInsideCall) deferStep("emit('error')", () => this.#emitError(error));
      else this.#emitError(error);
    }
  }

  /**
   * @param {unknown} error
   * @param {Callback} [callback]
   */
  destroy(error, callback) {
    if (this.destroyed) {
      if (typeof callback === 'function') callback();
      return;
    }
    if (error) this.errored ||= error;
    this.destroyed = true;
    for (const side of this.sides) side.onDestroyed();
    if (this.constructed) this.#tearDown(error, callback);
    else this.#postponed = (other) => this.#tearDown(other ?? error, callback);
  }

  /**
   * @param {unknown} reason
   * @param {Callback} [callback]
   */
  #tearDown(reason, callback) {
    /** @type {Callback} */
    const done = (error) => {
      if (this.closed) return;
      if (error) this.errored ||= error;
      this.closed = true;
      if (typeof callback === 'function') callback(error);
      const close = () => {
        if (error) this.#emitError(error);
        this.closeEmitted = true;
        if (this.emitClose) this.#stream.emit('close');
      };
      if (error || !this.isQuiet || isHeard(this.#stream, 'close'))
        deferStep(error ? "emit('error')" : "emit('close')", close);
      else this.closeEmitted = true;
    };
    try {
      this.#stream._destroy(reason || null, doneCallback(done));
    } catch (error) {
      done(error);
    }
  }

  /** @param {unknown} error */
  #emitError(error) {
    if (this.errorEmitted) return;
    this.errorEmitted = true;
    this.#stream.emit('error', error);
  }
}

/**
 * @param {any} stream
 * @returns {Life | undefined}
 */
export const lifeOf = (stream) => (stream?._readableState ?? stream?._writableState)?.life;

/**
 * Destroys a stream of any make. One that is not `complete` is destroyed with an error.
 * @param {any} stream
 * @param {unknown} error
 */
export function destroyAny(stream, error) {
  if (!stream || stream.destroyed) return;
  const isComplete = !stream.readable && !stream.writable;
  const reason = error || (isComplete ? error : new AbortError());
  if (typeof stream.destroy === 'function') stream.destroy(reason);
  else stream.close?.();
}

/** @type {ThisType<AnyStream> & AnyStream} */
export const lifeMembers = {
  destroy: builtin(
    'stream.destroy',
    /**
     * @this {AnyStream}
     * @param {unknown} error
     * @param {Callback} [callback]
     */
    function (error, callback) {
      if (!this.destroyed) this._writableState?.abandonSoon();
      lifeOf(this)?.destroy(error, callback);
      return this;
    },
  ),

  /** @type {(error: unknown, done: Callback) => void} */
  _destroy: (error, done) => done(error),

  get destroyed() {
    return lifeOf(this)?.destroyed ?? false;
  },

  set destroyed(value) {
    const life = lifeOf(this);
    if (life) life.destroyed = value;
  },

  get closed() {
    return lifeOf(this)?.closed ?? false;
  },

  get errored() {
    return lifeOf(this)?.errored ?? null;
  },
};
