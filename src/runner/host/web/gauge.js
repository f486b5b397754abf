// Tells the trace how full one side of a stream is, for Node.js's streams and the web's alike.

import { noteBuffer, whereAmI } from '../core.js';

/** @typedef {'open' | 'flowing' | 'paused' | 'held' | 'full' | 'done'} Flow */
/** @typedef {{count: number, mark: number, flow: Flow}} Level */

const MAX_COUNT = 2 ** 32 - 1;

/** @param {number} amount */
const toCount = (amount) => Math.min(Math.ceil(amount), MAX_COUNT);

export class Gauge {
  /** @type {Record<string, unknown>} */
  #fields;
  #measure;
  /** @type {Gauge | undefined} */
  #source;

  /** A stream that the runtime made, such as a request, enters the trace only if it is piped. */
  isHidden = false;

  /**
   * @param {string} label
   * @param {'readable' | 'writable'} side
   * @param {boolean} countsBytes
   * @param {() => Level} measure
   */
  constructor(label, side, countsBytes, measure) {
    this.#measure = measure;
    this.#fields = {
      __proto__: null,
      label,
      detail: side,
      text: countsBytes ? 'bytes' : 'items',
      range: whereAmI(),
    };
  }

  show() {
    if (this.isHidden) return;
    const level = this.#measure();
    const [count, mark] = [toCount(level.count), toCount(level.mark)];
    const from = this.#source && this.#source.#fields.id;
    const last = this.#fields;
    // A folded loop leaves out how it fills, but not that it has.
    const turns = level.flow !== last.flow;
    if (!turns && count === last.count && mark === last.mark && from === last.from) return;
    noteBuffer(Object.assign(last, { count, mark, flow: level.flow, from }), turns);
  }

  /** @param {Gauge | undefined} source The side whose chunks come here. */
  feedFrom(source) {
    this.#source = source;
    for (const gauge of [source, this]) {
      if (!gauge) continue;
      gauge.isHidden = false;
      gauge.show();
    }
  }

  /** @param {Gauge} source The other side of a transform, which is no reason to be seen. */
  followInside(source) {
    this.#source = source;
  }
}
