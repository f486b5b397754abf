// The shapes of the browser's timers and of its frame and idle callbacks.

import { toTimeStamp } from '../common/clock.js';
import {
  builtin,
  cancel,
  define,
  frameTime,
  note,
  now,
  readClock,
  requestFrame,
  requestIdle,
  startTimer,
} from '../core.js';
import { Reflect } from '../intrinsics.js';

const IDLE_PERIOD_MS = 50;
const { apply } = Reflect;
const { max } = Math;
const globalEval = eval;
const page = globalThis;

/** The numbers that one family of functions hands out, counted from 1, and the job behind each. */
class Handles {
  #jobs = { __proto__: null };
  #last = 0;

  add(job) {
    this.#jobs[++this.#last] = job;
    return this.#last;
  }

  cancel(handle) {
    const job = this.#jobs[handle | 0];
    if (job) cancel(job);
  }
}

const timers = new Handles();
const frames = new Handles();
const idlers = new Handles();

function setTimer(repeat, handler, timeout, args) {
  const detail = repeat ? 'setInterval' : 'setTimeout';
  const job = { origin: repeat ? 'interval' : 'timeout', detail };
  if (typeof handler === 'function') {
    job.callback = handler;
    job.run = () => apply(handler, page, args);
  } else if (typeof handler !== 'string' && Object(handler) !== handler) {
    // As code, such a value does nothing, which is why `setTimeout(f(), 1000)` fails in silence.
    note('not-a-function', `${handler}`, detail);
    return timers.add(0);
  } else {
    // Anything else is taken for code.
    job.fact = 'no-function';
    job.label = `${handler}`;
    job.run = () => globalEval(job.label);
  }
  return timers.add(startTimer(job, timeout | 0, repeat, timeout));
}

function expectFunction(callback, name) {
  if (typeof callback !== 'function') {
    throw new TypeError(`The callback given to ${name} is not a function.`);
  }
}

const clearers = {
  clearTimeout: (handle = 0) => timers.cancel(handle),
  clearInterval: (handle = 0) => timers.cancel(handle),
  cancelAnimationFrame: (handle) => frames.cancel(handle),
  cancelIdleCallback: (handle) => idlers.cancel(handle),
};

for (const [name, shape] of Object.entries(clearers)) {
  define(page, { [name]: builtin(name, shape, 'clears') });
}

const shapes = {
  setTimeout: (handler, timeout = 0, ...args) => setTimer(false, handler, timeout, args),
  setInterval: (handler, timeout = 0, ...args) => setTimer(true, handler, timeout, args),

  requestAnimationFrame(callback) {
    const detail = 'requestAnimationFrame';
    expectFunction(callback, detail);
    const run = () => callback(toTimeStamp(frameTime()));
    return frames.add(requestFrame({ origin: 'frame', detail, callback, run }));
  },

  requestIdleCallback(callback, options = {}) {
    const detail = 'requestIdleCallback';
    expectFunction(callback, detail);
    const timeout = options?.timeout >>> 0;
    const latest = timeout > 0 ? now() + timeout : Infinity;
    const run = () => {
      const didTimeout = now() >= latest;
      const deadline = now() + (didTimeout ? 0 : IDLE_PERIOD_MS);
      callback({ didTimeout, timeRemaining: () => max(deadline - readClock(), 0) });
    };
    return idlers.add(requestIdle({ origin: 'idle', detail, callback, run }, timeout));
  },
};

for (const [name, shape] of Object.entries(shapes)) define(page, { [name]: builtin(name, shape) });
