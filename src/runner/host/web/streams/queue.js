// A stream's queue, and the strategies that say when it is full.

import { expose, states } from '../idl.js';

/** @typedef {{highWaterMark?: number, size?: (chunk: any) => number}} Strategy */

const countOne = () => 1;
/** @param {ArrayBufferView} chunk */
export const countBytes = (chunk) => chunk.byteLength;

export class Queue {
  /** @type {{chunk: unknown, size: number}[]} */
  items = [];
  total = 0;

  /**
   * @param {Strategy | undefined} strategy
   * @param {number} usualMark
   */
  constructor(strategy, usualMark) {
    const { highWaterMark = usualMark, size = countOne } = strategy ?? {};
    if (typeof size !== 'function') throw new TypeError("The strategy's size is not a function.");
    this.mark = Number(highWaterMark);
    if (!(this.mark >= 0)) throw new RangeError('The high-water mark must be a number from 0 up.');
    this.measure = size;
  }

  get countsBytes() {
    return this.measure === countBytes;
  }

  get room() {
    return this.mark - this.total;
  }

  /** @param {unknown} chunk */
  sizeOf(chunk) {
    const { measure } = this;
    const size = Number(measure(chunk));
    if (size >= 0 && size < Infinity) return size;
    throw new RangeError("A chunk's size must be a finite number from 0 up.");
  }

  /**
   * @param {unknown} chunk
   * @param {number} size
   */
  add(chunk, size) {
    this.items.push({ chunk, size });
    this.total += size;
  }

  take() {
    const [{ chunk, size }] = this.items.splice(0, 1);
    this.total = Math.max(this.total - size, 0);
    return chunk;
  }

  clear() {
    this.items = [];
    this.total = 0;
  }
}

/**
 * @param {object} strategy
 * @param {Strategy | undefined} options
 * @param {Strategy['size']} size
 */
function setUpStrategy(strategy, options, size) {
  if (options?.highWaterMark === undefined) throw new TypeError('highWaterMark is required.');
  states.set(strategy, { highWaterMark: Number(options.highWaterMark), size });
}

export class CountQueuingStrategy {
  /** @param {Strategy} options */
  constructor(options) {
    setUpStrategy(this, options, countOne);
  }
}

export class ByteLengthQueuingStrategy {
  /** @param {Strategy} options */
  constructor(options) {
    setUpStrategy(this, options, countBytes);
  }
}

for (const Class of [CountQueuingStrategy, ByteLengthQueuingStrategy])
  expose(Class, { fields: ['highWaterMark', 'size'], shown: ['highWaterMark'] });
