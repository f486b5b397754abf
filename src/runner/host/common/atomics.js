// `Atomics.wait` and `Atomics.notify` on the virtual clock. Loaded for code that names `Atomics`.

import { builtin, classOf, define, notifyAt, waitAt } from '../core.js';

const { load: read } = Atomics;

/** @type {(view: any, index: number) => number} Checks both, and gives the offset in bytes. */
function offsetOf(view, index) {
  read(view, index);
  if (!/^(Int32|BigInt64)Array$/.test(classOf(view)))
    throw new TypeError('The array is not an Int32Array or a BigInt64Array.');
  return (Math.trunc(index) || 0) * view.BYTES_PER_ELEMENT;
}

/** @type {(view: any) => boolean} */
const isShared = (view) => classOf(view.buffer) === 'SharedArrayBuffer';

/** @type {(view: any, index: number, expected: any, timeout?: number) => string} */
function wait(view, index, expected, timeout) {
  const offset = offsetOf(view, index);
  if (!isShared(view)) throw new TypeError('The array is not shared.');
  const value = classOf(view) === 'Int32Array' ? expected | 0 : BigInt.asIntN(64, expected);
  if (view[index] !== value) return 'not-equal';
  const ms = Number(timeout);
  return waitAt(view, offset, Number.isNaN(ms) ? Infinity : ms) ? 'ok' : 'timed-out';
}

/** @type {(view: any, index: number, count?: number) => number} */
function notify(view, index, count = Infinity) {
  const offset = offsetOf(view, index);
  return isShared(view) ? notifyAt(view, offset, Math.trunc(count)) : 0;
}

define(Atomics, { wait: builtin('Atomics.wait', wait), notify: builtin('Atomics.notify', notify) });
