// `performance` on the virtual clock, and a `Math.random` that repeats from run to run. The engine's
// own `Date` reads that clock already.

import { define, now, readClock } from '../core.js';
import { Date } from '../intrinsics.js';

/** A real page or process is never 0 ms old. A power of two keeps differences exact. */
const AGE_AT_START_MS = 0.125;

/** A time of the loop's as `performance.now` gives it. */
export const toTimeStamp = (time) => time + AGE_AT_START_MS;

const { imul } = Math;
let seed = 0x2545f491;

/** Gives a worker other numbers than the main thread's. */
export const reseed = (thread) => (seed ^= imul(thread, 0x632be5ab));

// A Weyl sequence through a 32-bit mixing function.
function random() {
  seed = (seed + 0x9e3779b9) | 0;
  const stirred = imul(seed ^ (seed >>> 16), 0x85ebca6b);
  const mixed = imul(stirred ^ (stirred >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

class Performance {
  #entries = [];

  get timeOrigin() {
    return Date.now() - Math.floor(now());
  }

  now() {
    return toTimeStamp(readClock());
  }

  mark(name) {
    const startTime = toTimeStamp(now());
    return this.#add({ name: `${name}`, entryType: 'mark', startTime, duration: 0 });
  }

  measure(name, startMark, endMark) {
    const { start = startMark, end = endMark } = typeof startMark === 'object' ? startMark : {};
    const startTime = this.#timeOf(start, 0);
    const duration = this.#timeOf(end, toTimeStamp(now())) - startTime;
    return this.#add({ name: `${name}`, entryType: 'measure', startTime, duration });
  }

  getEntries() {
    return [...this.#entries];
  }

  getEntriesByName(name) {
    return this.#entries.filter((entry) => entry.name === name);
  }

  getEntriesByType(type) {
    return this.#entries.filter((entry) => entry.entryType === type);
  }

  clearMarks(name) {
    this.#clear('mark', name);
  }

  clearMeasures(name) {
    this.#clear('measure', name);
  }

  #add(entry) {
    this.#entries.push(entry);
    return entry;
  }

  #clear(type, name) {
    const isCleared = (entry) => entry.entryType === type && (name ?? entry.name) === entry.name;
    this.#entries = this.#entries.filter((entry) => !isCleared(entry));
  }

  #timeOf(mark, otherwise) {
    if (typeof mark !== 'string') return typeof mark === 'number' ? mark : otherwise;
    const entry = this.getEntriesByName(mark).at(-1);
    if (!entry) throw new SyntaxError(`The mark '${mark}' does not exist.`);
    return entry.startTime;
  }
}

define(Math, { random });
define(globalThis, { performance: new Performance() });
