// The nextTick queue.

import { builtin, enqueue, world } from '../core.js';
import { Reflect } from '../intrinsics.js';
import { requireType } from './errors.js';

const { apply } = Reflect;
let closed = false;

/** Once the process is exiting, no tick will run, and Node.js queues none. */
export function closeTicks() {
  closed = true;
}

/** A tick of Node.js's own. */
export function defer(label, run) {
  if (!closed) enqueue('tick', { origin: 'tick', label, detail: 'process.nextTick', run });
}

/** The same for one that may call several of the snippet's functions, and so stays under them. */
export function deferStep(label, run) {
  if (!closed)
    enqueue('tick', { origin: 'tick', label, detail: 'process.nextTick', isFrame: true, run });
}

export function deferEvent(emitter, name, ...args) {
  defer(`emit('${name}')`, () => emitter.emit(name, ...args));
}

export const nextTick = builtin('process.nextTick', (callback, ...args) => {
  if (typeof callback !== 'function') requireType('function', 'callback', callback);
  if (closed) return;
  const run = () => apply(callback, undefined, args);
  enqueue('tick', { origin: 'tick', callback, detail: 'process.nextTick', run });
});

/** Whether the emitter has a listener for the event, or the snippet's text names it. */
export const isHeard = (emitter, name) =>
  emitter.listenerCount(name) > 0 || new RegExp(`['"\`]${name}['"\`]`).test(world.source);

/** A tick that nobody could notice would only be one more box to explain, so it is left out. */
export function deferIfHeard(emitter, names, label, run) {
  if (names.some((name) => isHeard(emitter, name))) defer(label, run);
}
