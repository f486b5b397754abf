// From a readable stream to `for await`, and from any iterable to a readable stream. Each `await`
// here is one that a snippet can count.

import { Promise, Symbol } from '../../intrinsics.js';
import { Buffer } from '../buffer.js';
import { invalidType } from '../errors.js';
import { deferStep } from '../ticks.js';
import { streamError } from './base.js';
import { finished } from './finished.js';
import { destroyAny } from './life.js';

/** @import { AnyStream, Callback, Options } from './base.js' */

/** @param {any} value */
const isThenable = (value) => typeof value?.then === 'function';

/** @param {any} value */
export const isIterable = (value) =>
  typeof (value?.[Symbol.asyncIterator] ?? value?.[Symbol.iterator]) === 'function';

/**
 * @param {AnyStream} stream
 * @param {boolean} destroysOnReturn
 */
export async function* iterate(stream, destroysOnReturn) {
  /** @type {((value?: unknown) => void) | undefined} */
  let sleeper;
  /** @type {{error: unknown} | undefined} */
  let ending;
  function wake() {
    sleeper?.();
    sleeper = undefined;
  }
  stream.on('readable', wake);
  const unwatch = finished(stream, { writable: false }, (error) => {
    ending = { error };
    wake();
  });

  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (ending?.error) throw ending.error;
      else if (ending) return;
      else await new Promise((resolve) => (sleeper = resolve));
    }
  } finally {
    if (
      (ending?.error || destroysOnReturn) &&
      (!ending || stream._readableState.life.autoDestroy)
    ) {
      destroyAny(stream, null);
    } else {
      stream.off('readable', wake);
      unwatch();
    }
  }
}

/** Takes values from an iterator for as long as its stream has room. */
class Feeder {
  #stream;
  #iterator;
  #isAsync;
  #givesPromises = false;
  #isBusy = false;

  /**
   * @param {any} Class
   * @param {any} iterable
   * @param {Options} [options]
   */
  constructor(Class, iterable, options) {
    this.#isAsync = Boolean(iterable[Symbol.asyncIterator]);
    this.#iterator = iterable[this.#isAsync ? Symbol.asyncIterator : Symbol.iterator]();
    this.#stream = new Class({
      objectMode: true,
      highWaterMark: 1,
      ...options,
      read: () => this.#feed(),
      destroy: (/** @type {unknown} */ error, /** @type {Callback} */ done) =>
        this.#close(error).then(
          () => deferStep('destroyed', () => done(error)),
          (other) => deferStep('destroyed', () => done(other || error)),
        ),
    });
  }

  get stream() {
    return this.#stream;
  }

  /**
   * @param {unknown} value
   * @returns {boolean} Whether to go on.
   */
  #push(value) {
    if (value !== null && this.#stream.push(value)) return true;
    this.#isBusy = false;
    if (value === null) throw streamError('ERR_STREAM_NULL_VALUES');
    return false;
  }

  #feed() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    if (this.#isAsync || this.#givesPromises) this.#feedLater();
    else this.#feedNow();
  }

  #feedNow() {
    try {
      for (;;) {
        const { value, done } = this.#iterator.next();
        if (done) return void this.#stream.push(null);
        if (isThenable(value)) return void this.#feedLater({ value, done });
        if (!this.#push(value)) return undefined;
      }
    } catch (error) {
      return void this.#stream.destroy(error);
    }
  }

  /** @param {IteratorResult<unknown>} [first] */
  async #feedLater(first) {
    this.#givesPromises = !this.#isAsync;
    try {
      for (let step = first; ; step = undefined) {
        step ??= this.#isAsync ? await this.#iterator.next() : this.#iterator.next();
        const { value, done } = /** @type {IteratorResult<unknown>} */ (step);
        if (done) return void this.#stream.push(null);
        if (!this.#push(this.#givesPromises && isThenable(value) ? await value : value)) return;
      }
    } catch (error) {
      this.#stream.destroy(error);
    }
  }

  /** @param {unknown} error */
  async #close(error) {
    const iterator = this.#iterator;
    if (error != null && typeof iterator.throw === 'function') {
      const { value, done } = await iterator.throw(error);
      await value;
      if (done) return;
    }
    if (typeof iterator.return === 'function') await (await iterator.return()).value;
  }
}

/**
 * @param {any} Class
 * @param {unknown} iterable
 * @param {Options} [options]
 * @returns {AnyStream}
 */
export function readFrom(Class, iterable, options) {
  if (!isIterable(iterable)) throw invalidType('iterable', 'an instance of Iterable', iterable);
  if (typeof iterable !== 'string' && !(iterable instanceof Buffer))
    return new Feeder(Class, iterable, options).stream;

  /** @type {AnyStream} */
  const stream = new Class({
    objectMode: true,
    ...options,
    read: () => [iterable, null].forEach((chunk) => stream.push(chunk)),
  });
  return stream;
}
