// The `events` module, which is `EventEmitter` itself.

import { addUnsupported } from '../common/unsupported.js';
import { builtin } from '../core.js';
import { Promise, Symbol, WeakMap } from '../intrinsics.js';
import { AbortSignal, onAbort } from '../web/abort.js';
import { callbacksOf } from '../web/event-target.js';
import { defer } from '../web/idl.js';
import { EventEmitter, captureRejectionSymbol, errorMonitor } from './emitter.js';
import { AbortError, invalidType } from './errors.js';

/**
 * Listens for `name` on an emitter or an `EventTarget` until the returned function is called.
 * An `error` event or an abort goes to `fail`.
 */
function subscribe(source, name, signal, listener, fail, others = []) {
  const emits = typeof source?.on === 'function';
  if (!emits && typeof source?.addEventListener !== 'function') {
    throw invalidType('emitter', 'an instance of EventEmitter', source);
  }
  if (signal?.aborted) throw new AbortError(signal);

  const [add, remove] = emits
    ? ['on', 'removeListener']
    : ['addEventListener', 'removeEventListener'];
  const pairs = [[name, listener], ...others];
  if (emits && name !== 'error') pairs.push(['error', fail]);
  for (const pair of pairs) source[add](...pair);
  const forget = signal && onAbort(signal, () => fail(new AbortError(signal)));

  return () => {
    for (const pair of pairs) source[remove](...pair);
    forget?.();
  };
}

// Async, as in Node.js, where returning the inner promise costs two more microtasks.
export const once = builtin('events.once', async (source, name, { signal } = {}) => {
  const { promise, resolve, reject } = defer();
  const finish = (settle, value) => {
    stop();
    settle(value);
  };
  const stop = subscribe(
    source,
    name,
    signal,
    (...args) => finish(resolve, args),
    (error) => finish(reject, error),
  );
  return promise;
});

export const on = (source, name, options) => iterateEvents(source, name, options, (args) => args);

/** `pick` makes a value of each event's arguments. */
export function iterateEvents(source, name, options, pick) {
  const { signal, close = [] } = options ?? {};
  const unread = [];
  const readers = [];
  let failure;
  let finished = false;

  function finish() {
    finished = true;
    stop();
    for (const reader of readers.splice(0)) reader.resolve({ value: undefined, done: true });
    return Promise.resolve({ value: undefined, done: true });
  }

  function receive(...args) {
    const value = pick(args);
    if (readers.length > 0) readers.shift().resolve({ value, done: false });
    else unread.push(value);
  }

  function fail(error) {
    if (readers.length > 0) readers.shift().reject(error);
    else failure = { error };
    finish();
  }

  function next() {
    if (unread.length > 0) return Promise.resolve({ value: unread.shift(), done: false });
    if (failure) {
      const { error } = failure;
      failure = undefined;
      return Promise.reject(error);
    }
    if (finished) return finish();
    readers.push(defer());
    return readers.at(-1).promise;
  }

  const closers = close.map((event) => [event, finish]);
  const stop = subscribe(source, name, signal, receive, fail, closers);
  const iterator = { next, return: finish, throw: fail, [Symbol.asyncIterator]: () => iterator };
  return iterator;
}

const isEmitter = (source) => typeof source?.listeners === 'function';

export const getEventListeners = (source, name) =>
  isEmitter(source) ? source.listeners(name) : callbacksOf(source, name);
export const listenerCount = (source, name) => getEventListeners(source, name).length;

const targetLimits = new WeakMap();

export function getMaxListeners(source) {
  if (isEmitter(source)) return source.getMaxListeners();
  const usual = source instanceof AbortSignal ? 0 : EventEmitter.defaultMaxListeners;
  return targetLimits.get(source) ?? usual;
}

export function setMaxListeners(count = EventEmitter.defaultMaxListeners, ...sources) {
  if (sources.length === 0) EventEmitter.defaultMaxListeners = count;
  for (const source of sources) {
    if (isEmitter(source)) source.setMaxListeners(count);
    else targetLimits.set(source, count);
  }
}

export function addAbortListener(signal, listener) {
  if (signal.aborted) globalThis.queueMicrotask(() => listener());
  else signal.addEventListener('abort', listener, { once: true });
  const dispose = Symbol.dispose ?? Symbol.for('nodejs.dispose');
  return { [dispose]: () => signal.removeEventListener('abort', listener) };
}

Object.assign(EventEmitter, {
  EventEmitter,
  errorMonitor,
  once,
  on,
  getEventListeners,
  listenerCount,
  getMaxListeners,
  setMaxListeners,
  addAbortListener,
  captureRejectionSymbol,
});
addUnsupported(EventEmitter, 'events.', 'EventEmitterAsyncResource');

export { EventEmitter, captureRejectionSymbol, errorMonitor };
export default EventEmitter;
