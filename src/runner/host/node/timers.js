import { builtin, load } from '../core.js';
import { Symbol, defineProperty } from '../intrinsics.js';
import { requireType } from './errors.js';
import { moduleObject } from './exports.js';
import { Immediate, Timeout, clearTimer } from './timer-handles.js';
import * as timers from './timers.js';

function timerFunction(detail, origin) {
  return builtin(detail, (callback, delay, ...args) => {
    if (typeof callback !== 'function') requireType('function', 'callback', callback);
    return new Timeout({ origin, callback, detail }, callback, args, delay, origin === 'interval');
  });
}

export const setTimeout = timerFunction('setTimeout', 'timeout');
export const setInterval = timerFunction('setInterval', 'interval');
export const setImmediate = builtin('setImmediate', (callback, ...args) => {
  if (typeof callback !== 'function') requireType('function', 'callback', callback);
  return new Immediate({ origin: 'immediate', callback, detail: 'setImmediate' }, callback, args);
});

export const clearTimeout = builtin('clearTimeout', clearTimer, 'clears');
export const clearInterval = builtin('clearInterval', clearTimer, 'clears');
export const clearImmediate = builtin('clearImmediate', Immediate.clear, 'clears');

const promised = () => load('node/timers-promises.js').default;
for (const start of [setTimeout, setImmediate]) {
  defineProperty(start, Symbol.for('nodejs.util.promisify.custom'), {
    get: () => promised()[start.name],
  });
}

export default defineProperty(moduleObject(timers), 'promises', { get: promised });
