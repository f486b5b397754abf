// What Node.js adds to a `MessagePort`: an emitter's methods, and a hold on the loop.

import { cancel, define, enqueue, setRef, startWait } from '../core.js';
import { Reflect, WeakMap } from '../intrinsics.js';
import { EventTarget, callbacksOf, fire, isListening } from '../web/event-target.js';
import { stateOf } from '../web/idl.js';

/** @typedef {any} Port */

const { addEventListener, removeEventListener } = EventTarget.prototype;

/** @type {WeakMap<Function, Function>} The learner's function behind each listener of `on`. */
const originals = new WeakMap();

/** @param {Port} port A port to another thread is a box for as long as it has a listener. */
function update(port) {
  const state = stateOf(port);
  const [listener] = state.remote ? callbacksOf(port, 'message') : [];
  if (listener) {
    const callback = originals.get(listener) ?? listener;
    state.box ||= startWait(
      { origin: 'listener', callback, detail: `message ${state.name ?? 'port'}` },
      Infinity,
    );
    setRef(state.box, !state.isUnref);
  } else if (state.box) {
    cancel(state.box, true);
    state.box = 0;
  }
  if ((state.closed || state.isAbandoned) && !state.hasToldClose && isListening(port, 'close')) {
    state.hasToldClose = true;
    enqueue('close', {
      origin: 'event',
      label: 'close',
      detail: 'close',
      run: () => fire(port, 'close', {}),
    });
  }
}

/**
 * @param {Function} Class
 * @param {(port: Port) => void} start
 * @returns {(port: Port) => void} What to call when a port's listeners have changed.
 */
export function addEmitterMethods({ prototype }, start) {
  /** @param {Port} port */
  function onListen(port) {
    stateOf(port).onChange = update;
    if (isListening(port, 'message')) start(port);
    else update(port);
    return port;
  }

  /** @type {(port: Port, type: string, callback: Function, isOnce: boolean) => Port} */
  function add(port, type, callback, isOnce) {
    /** @param {{data: unknown}} event */
    function listener(event) {
      if (isOnce) port.removeEventListener(type, listener);
      return callback.call(port, type === 'message' ? event.data : event);
    }
    originals.set(listener, callback);
    port.addEventListener(type, listener);
    return port;
  }

  /** @type {(port: Port, type: string, test: (callback?: Function) => boolean) => Port} */
  function remove(port, type, test) {
    for (const listener of callbacksOf(port, type))
      if (test(originals.get(listener))) port.removeEventListener(type, listener);
    return port;
  }

  /** @type {Record<string, (this: Port, ...args: any[]) => unknown>} */
  const methods = {
    addEventListener(...args) {
      Reflect.apply(addEventListener, this, args);
      onListen(this);
    },
    removeEventListener(...args) {
      Reflect.apply(removeEventListener, this, args);
      onListen(this);
    },
    on(type, callback) {
      return add(this, type, callback, false);
    },
    once(type, callback) {
      return add(this, type, callback, true);
    },
    off(type, callback) {
      return remove(this, type, (each) => each === callback);
    },
    removeAllListeners(type = 'message') {
      return remove(this, type, () => true);
    },
    listenerCount(type) {
      return callbacksOf(this, type).length;
    },
    ref() {
      stateOf(this).isUnref = false;
      update(this);
    },
    unref() {
      stateOf(this).isUnref = true;
      update(this);
    },
  };
  define(prototype, { ...methods, addListener: methods.on, removeListener: methods.off });
  return onListen;
}
