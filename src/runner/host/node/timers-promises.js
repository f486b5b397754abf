import { builtin } from '../core.js';
import { Promise } from '../intrinsics.js';
import { onAbort } from '../web/abort.js';
import { defer } from '../web/idl.js';
import { AbortError, invalidType } from './errors.js';
import { moduleObject } from './exports.js';
import { Immediate, Timeout, clearTimer } from './timer-handles.js';
import * as promises from './timers-promises.js';

function checkArguments(delay, options) {
  if (delay !== undefined && typeof delay !== 'number')
    throw invalidType('delay', 'of type number', delay);
  if (typeof options !== 'object' || options === null)
    throw invalidType('options', 'of type object', options);
  if (options.signal?.aborted) throw new AbortError(options.signal);
}

/** Node.js cleans up through two more promises, and the microtasks that they cost can be seen. */
function cleaningUp(promise, cleanUp) {
  return new Promise((resolve, reject) => {
    new Promise((pass, fail) => promise.then(pass, fail)).finally(cleanUp).then(resolve, reject);
  });
}

/** A promise for the handle that `start(resolve)` makes and `clear` takes. */
function wait(delay, options, start, clear) {
  const { promise, resolve, reject } = defer();
  try {
    checkArguments(delay, options);
  } catch (error) {
    reject(error);
    return promise;
  }

  const { signal, ref = true } = options;
  const handle = start(resolve);
  if (!ref) handle.unref();
  if (!signal) return promise;

  const forget = onAbort(signal, () => {
    if (handle._destroyed) return;
    clear(handle);
    reject(new AbortError(signal));
  });
  return cleaningUp(promise, forget);
}

const jobOf = (origin, name) => ({ origin, label: 'resolve', detail: `timers.${name}` });

export const setTimeout = builtin('timers.setTimeout', (delay, value, options = {}) => {
  const start = (resolve) =>
    new Timeout(jobOf('timeout', 'setTimeout'), resolve, [value], delay, false);
  return wait(delay, options, start, clearTimer);
});

export const setImmediate = builtin('timers.setImmediate', (value, options = {}) => {
  const start = (resolve) => new Immediate(jobOf('immediate', 'setImmediate'), resolve, [value]);
  return wait(undefined, options, start, Immediate.clear);
});

export async function* setInterval(delay, value, options = {}) {
  checkArguments(delay, options);
  const { signal, ref = true } = options;
  let owed = 0;
  let sleeper;
  const wake = (result) => {
    sleeper?.resolve(result);
    sleeper = undefined;
  };
  const fire = () => {
    owed++;
    wake();
  };

  const timer = new Timeout(jobOf('interval', 'setInterval'), fire, [], delay, true);
  if (!ref) timer.unref();
  const forget =
    signal &&
    onAbort(signal, () => {
      timer.close();
      if (sleeper) wake(Promise.reject(new AbortError(signal)));
    });

  try {
    while (!signal?.aborted) {
      if (owed === 0) await (sleeper = defer()).promise;
      for (; owed > 0; owed--) yield value;
    }
    throw new AbortError(signal);
  } finally {
    timer.close();
    forget?.();
  }
}

export const scheduler = {
  wait: (delay, options) => setTimeout(delay, undefined, options),
  yield: () => setImmediate(),
};

export default moduleObject(promises);
