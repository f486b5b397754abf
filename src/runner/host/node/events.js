// The `events` module, which is `EventEmitter` itself.

import { builtin } from '../core.js';
import { Promise, Symbol } from '../intrinsics.js';
import { onAbort } from '../web/abort.js';
import { defer } from '../web/idl.js';
import { EventEmitter, errorMonitor } from './emitter.js';
import { AbortError, addUnsupported, invalidType } from './errors.js';

/**
 * Listens for `name` on an emitter or an `EventTarget` until the returned function is called.
 * An `error` event or an abort goes to `fail`.
 */
function subscribe(source, name, signal, listener, fail) {
  const isEmitter = typeof source?.on === 'function';
  if (!isEmitter && typeof source?.addEventListener !== 'function') {
    throw invalidType('emitter', 'an instance of EventEmitter', source);
  }
  if (signal?.aborted) throw new AbortError(signal);

  const [add, remove] = isEmitter
    ? ['on', 'removeListener']
    : ['addEventListener', 'removeEventListener'];
  const pairs = [[name, listener]];
  if (isEmitter && name !== 'error') pairs.push(['error', fail]);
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

export function on(source, name, { signal } = {}) {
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

  function receive(...value) {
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

  const stop = subscribe(source, name, signal, receive, fail);
  const iterator = { next, return: finish, throw: fail, [Symbol.asyncIterator]: () => iterator };
  return iterator;
}

export const getEventListeners = (emitter, name) => emitter.listeners(name);
export const listenerCount = (emitter, name) => emitter.listenerCount(name);

Object.assign(EventEmitter, {
  EventEmitter,
  errorMonitor,
  once,
  on,
  getEventListeners,
  listenerCount,
});
addUnsupported(EventEmitter, 'events.', 'addAbortListener EventEmitterAsyncResource');

export { EventEmitter, errorMonitor };
export default EventEmitter;
