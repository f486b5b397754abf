// `EventEmitter`. It is a plain function, since older code calls it on an object of its own.

import { builtin, inspect, load } from '../core.js';
import { Reflect, Symbol, WeakSet, defineProperty } from '../intrinsics.js';
import { codedError, requireType } from './errors.js';

export const errorMonitor = Symbol('events.errorMonitor');
export const captureRejectionSymbol = Symbol.for('nodejs.rejection');

const { apply } = Reflect;

export function EventEmitter(options) {
  this._events = { __proto__: null };
  this._eventsCount = 0;
  this._maxListeners = undefined;
  if (options?.captureRejections || EventEmitter.captureRejections) capturing.add(this);
}
EventEmitter.defaultMaxListeners = 10;
EventEmitter.captureRejections = false;

const capturing = new WeakSet();

/** The lists of listeners whose length Node.js has warned of. */
const warned = new WeakSet();

// As in Node.js, `_events` holds a lone listener by itself and several in an array.
function listenersOf(emitter, name) {
  const held = emitter._events?.[name];
  if (held === undefined) return [];
  return typeof held === 'function' ? [held] : [...held];
}

function store(emitter, name, listeners) {
  if (!Object.hasOwn(emitter, '_events')) emitter._events = { __proto__: null };
  const wasWarned = warned.has(emitter._events[name]);
  if (listeners.length === 0) delete emitter._events[name];
  else emitter._events[name] = listeners.length === 1 ? listeners[0] : listeners;
  if (wasWarned) warned.add(listeners);
  emitter._eventsCount = Reflect.ownKeys(emitter._events).length;
}

const original = (listener) => listener.listener ?? listener;

function warnOfLeak(emitter, type, count) {
  const max = emitter._maxListeners ?? EventEmitter.defaultMaxListeners;
  if (max === 0 || count <= max || warned.has(emitter._events[type])) return;
  warned.add(emitter._events[type]);
  const error = new Error(
    `Possible EventEmitter memory leak detected. ${count} ${String(type)} listeners added to ` +
      `${inspect(emitter, { depth: -1 })}. MaxListeners is ${max}. ` +
      'Use emitter.setMaxListeners() to increase limit',
  );
  Object.assign(error, { name: 'MaxListenersExceededWarning', emitter, type, count });
  load('node/warnings.js').emitWarning(error);
}

function add(emitter, name, listener, atFront) {
  requireType('function', 'listener', listener);
  if (emitter._events?.newListener) emitter.emit('newListener', name, original(listener));
  const others = listenersOf(emitter, name);
  store(emitter, name, atFront ? [listener, ...others] : [...others, listener]);
  if (others.length > 0) warnOfLeak(emitter, name, others.length + 1);
  return emitter;
}

function singleUse(emitter, name, listener) {
  requireType('function', 'listener', listener);
  let used = false;
  function onceWrapper(...args) {
    if (used) return undefined;
    used = true;
    emitter.removeListener(name, onceWrapper);
    return apply(listener, emitter, args);
  }
  onceWrapper.listener = listener;
  return onceWrapper;
}

function throwUnheard(error) {
  if (error instanceof Error) throw error;
  const message = `Unhandled error. (${inspect(error)})`;
  throw codedError(Error, 'ERR_UNHANDLED_ERROR', message, { context: error });
}

function captureRejection(emitter, result, name, args) {
  if (typeof result?.then !== 'function') return;
  const tell = (error) =>
    typeof emitter[captureRejectionSymbol] === 'function'
      ? emitter[captureRejectionSymbol](error, name, ...args)
      : emitter.emit('error', error);
  result.then(undefined, (error) => globalThis.process.nextTick(() => tell(error)));
}

const methods = {
  emit: builtin('emitter.emit', function (name, ...args) {
    if (name === 'error' && this._events?.[errorMonitor]) this.emit(errorMonitor, ...args);
    const listeners = listenersOf(this, name);
    if (name === 'error' && listeners.length === 0) throwUnheard(args[0]);
    for (const listener of listeners) {
      const result = apply(listener, this, args);
      if (name !== 'error' && capturing.has(this)) captureRejection(this, result, name, args);
    }
    return listeners.length > 0;
  }),

  addListener(name, listener) {
    return add(this, name, listener, false);
  },

  prependListener(name, listener) {
    return add(this, name, listener, true);
  },

  once(name, listener) {
    return this.on(name, singleUse(this, name, listener));
  },

  prependOnceListener(name, listener) {
    return this.prependListener(name, singleUse(this, name, listener));
  },

  removeListener(name, listener) {
    requireType('function', 'listener', listener);
    const listeners = listenersOf(this, name);
    const matches = listeners.map((each) => each === listener || each.listener === listener);
    if (!matches.includes(true)) return this;
    const [removed] = listeners.splice(matches.lastIndexOf(true), 1);
    store(this, name, listeners);
    if (this._events.removeListener) this.emit('removeListener', name, original(removed));
    return this;
  },

  removeAllListeners(...given) {
    const others = this.eventNames().filter((name) => name !== 'removeListener');
    for (const name of given.length > 0 ? [given[0]] : [...others, 'removeListener']) {
      for (const listener of listenersOf(this, name).reverse()) this.removeListener(name, listener);
    }
    return this;
  },

  listeners(name) {
    return listenersOf(this, name).map(original);
  },

  rawListeners(name) {
    return listenersOf(this, name);
  },

  listenerCount(name, listener) {
    const counts = (each) => !listener || each === listener || each.listener === listener;
    return listenersOf(this, name).filter(counts).length;
  },

  eventNames() {
    return Reflect.ownKeys(this._events ?? {});
  },

  setMaxListeners(count) {
    requireType('number', 'setMaxListeners', count);
    if (!(count >= 0)) {
      const message = `The value of "setMaxListeners" is out of range. It must be >= 0. Received ${count}`;
      throw codedError(RangeError, 'ERR_OUT_OF_RANGE', message);
    }
    this._maxListeners = count;
    return this;
  },

  getMaxListeners() {
    return this._maxListeners ?? EventEmitter.defaultMaxListeners;
  },
};

Object.assign(EventEmitter.prototype, methods, {
  on: methods.addListener,
  off: methods.removeListener,
});

/** The base of Node.js's own emitters. It hides its listeners, so that previews show what matters. */
export class HostEmitter extends EventEmitter {
  constructor() {
    super();
    for (const key of Object.keys(this)) defineProperty(this, key, { enumerable: false });
  }
}
