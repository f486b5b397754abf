// The objects that `setTimeout`, `setInterval` and `setImmediate` return.

import { cancel, enqueue, refreshTimer, setRef, startTimer } from '../core.js';
import { Map, Reflect, Set, Symbol } from '../intrinsics.js';
import { emitWarning } from './warnings.js';

const MAX_DELAY = 2 ** 31 - 1;
const { apply } = Reflect;

/** Only the timers that were turned into numbers, since only those can be cleared by one. */
const timersByNumber = new Map();
let lastNumber = 1;

const warnedOf = new Set();

// Only an overflow is told every time.
function warnOfDelay(delay) {
  const warn = (kind, problem) => {
    if (kind !== 'Overflow' && warnedOf.has(kind)) return;
    warnedOf.add(kind);
    emitWarning(`${delay} ${problem}.\nTimeout duration was set to 1.`, `Timeout${kind}Warning`);
  };
  if (delay > MAX_DELAY) warn('Overflow', 'does not fit into a 32-bit signed integer');
  else if (delay < 0) warn('Negative', 'is a negative number');
  else if (Number.isNaN(delay)) warn('NaN', 'is not a number');
}

/** Each takes a `job` that lacks only its `run`, which calls `callback` with `args`. */
export class Timeout {
  #job;
  #delay;
  #box;
  #number = ++lastNumber;
  #keepsAlive = true;
  #waiting = true;

  constructor(job, callback, args, delay, repeats) {
    this.#delay = delay * 1;
    if (delay !== undefined && !(this.#delay >= 0 && this.#delay <= MAX_DELAY))
      warnOfDelay(this.#delay);
    this._idleTimeout = this.#delay >= 1 && this.#delay <= MAX_DELAY ? this.#delay : 1;
    this._onTimeout = callback;
    this._timerArgs = args.length > 0 ? args : undefined;
    this._repeat = repeats ? this._idleTimeout : null;
    this._destroyed = false;

    job.run = () => {
      this.#waiting = repeats;
      try {
        apply(callback, this, args);
      } finally {
        if (!this.#waiting) this._destroyed = true;
      }
    };
    this.#job = job;
    this.#box = startTimer(job, this.#delay, repeats);
  }

  refresh() {
    if (this._onTimeout === null) return this;
    if (this.#waiting) {
      refreshTimer(this.#box);
    } else {
      this.#box = startTimer(this.#job, this.#delay, false);
      this.#waiting = true;
      this._destroyed = false;
      setRef(this.#box, this.#keepsAlive);
    }
    return this;
  }

  ref() {
    setRef(this.#box, (this.#keepsAlive = true));
    return this;
  }

  unref() {
    setRef(this.#box, (this.#keepsAlive = false));
    return this;
  }

  hasRef() {
    return this.#keepsAlive;
  }

  close() {
    cancel(this.#box);
    timersByNumber.delete(String(this.#number));
    this._idleTimeout = -1;
    this._onTimeout = null;
    this._destroyed = true;
    return this;
  }

  [Symbol.toPrimitive]() {
    timersByNumber.set(String(this.#number), this);
    return this.#number;
  }
}

export function clearTimer(timer) {
  if (timer instanceof Timeout) timer.close();
  else if (typeof timer === 'number' || typeof timer === 'string')
    timersByNumber.get(`${timer}`)?.close();
}

export class Immediate {
  #box;
  #keepsAlive = true;

  constructor(job, callback, args) {
    this._onImmediate = callback;
    this._argv = args.length > 0 ? args : undefined;
    this._destroyed = false;
    job.run = () => {
      this._destroyed = true;
      apply(callback, this, args);
    };
    this.#box = enqueue('check', job);
  }

  static clear(immediate) {
    if (!(immediate instanceof Immediate)) return;
    cancel(immediate.#box);
    immediate._onImmediate = null;
    immediate._destroyed = true;
  }

  ref() {
    setRef(this.#box, (this.#keepsAlive = true));
    return this;
  }

  unref() {
    setRef(this.#box, (this.#keepsAlive = false));
    return this;
  }

  hasRef() {
    return this.#keepsAlive && !this._destroyed;
  }
}
