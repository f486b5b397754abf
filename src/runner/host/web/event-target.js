// The DOM standard's listeners and dispatch. Any object can be a target, the global one included.

import { cancel, startWait } from '../core.js';
import { WeakMap, defineProperty } from '../intrinsics.js';
import { DOMException } from './dom-exception.js';
import { Event, PHASES } from './events.js';
import { expose, requireArguments, states } from './idl.js';
import { platform } from './platform.js';

/** What a page adds to plain targets. */
export const page = {
  /** `(target, type)` Where an event goes next. */
  parentOf: () => null,
  /** `(target)` How a listener's box names its target. */
  nameOf: (target) => (target === globalThis ? 'window' : target.constructor.name),
  /** `(target, event)` Starts a click's default action; what it returns finishes or undoes it. */
  activate: () => undefined,
  /** The event whose listener is running. */
  event: undefined,
};

const listenerLists = new WeakMap();
const NO_LISTENERS = [];

const listenersOf = (target) => listenerLists.get(target) ?? NO_LISTENERS;

export const isListening = (target, type) => listenersOf(target).some((it) => it.type === type);

export const callbacksOf = (target, type) =>
  listenersOf(target)
    .filter((it) => it.type === type)
    .map((it) => it.callback);

/** Whether an event of that type, fired at `target`, would reach any listener. */
export function isHeard(target, type) {
  let at = target;
  while (at && !isListening(at, type)) at = page.parentOf(at, type);
  return Boolean(at);
}

function showListener(target, listener) {
  if (!platform.showsListeners) return;
  const { callback, type } = listener;
  const named = typeof callback === 'function' ? callback : callback.handleEvent;
  listener.box = startWait(
    {
      origin: 'listener',
      callback: typeof named === 'function' ? named : undefined,
      label: typeof named === 'function' ? undefined : 'handleEvent',
      detail: `${type} ${page.nameOf(target)}`,
    },
    Infinity,
  );
}

function hideListener(listener, isSpent = false) {
  if (listener.box) cancel(listener.box, isSpent);
  listener.box = 0;
}

/** Takes a target's boxes out of Web APIs, once their event cannot come again. */
export function hideListeners(target, type) {
  for (const listener of listenersOf(target)) {
    if (type === undefined || listener.type === type) hideListener(listener, true);
  }
}

export function showListeners(target) {
  for (const listener of listenersOf(target)) if (!listener.box) showListener(target, listener);
}

function add(target, listener) {
  if (!listenerLists.has(target)) listenerLists.set(target, []);
  listenerLists.get(target).push(listener);
  showListener(target, listener);
}

function unlist(target, listener) {
  listener.removed = true;
  const listeners = listenersOf(target);
  listeners.splice(listeners.indexOf(listener), 1);
}

function remove(target, listener) {
  if (!listener || listener.removed) return;
  unlist(target, listener);
  hideListener(listener);
}

function find(target, type, callback, capture) {
  return listenersOf(target).find(
    (it) => !it.isHandler && it.type === type && it.callback === callback && it.capture === capture,
  );
}

const capturesWith = (options) => Boolean(Object(options) === options ? options.capture : options);

function callHandler(target, { callback, box }, event) {
  const state = states.get(event);
  // `window.onerror` alone takes the error's parts, and cancels with true.
  const isOnError = target === globalThis && state.type === 'error' && 'lineno' in state;
  const args = isOnError
    ? [state.message, state.filename, state.lineno, state.colno, state.error]
    : [event];
  if (platform.callListener(callback, target, args, box) === isOnError) event.preventDefault();
}

function call(target, listener, event) {
  const { callback, box } = listener;
  if (listener.isHandler) callHandler(target, listener, event);
  else if (typeof callback === 'function') platform.callListener(callback, target, [event], box);
  else if (typeof callback.handleEvent === 'function') {
    platform.callListener(callback.handleEvent, callback, [event], box);
  }
}

function deliver(target, event, state, capture) {
  if (state.stopped || !listenerLists.has(target)) return;
  state.currentTarget = target;
  if (target === state.target) state.eventPhase = PHASES.AT_TARGET;
  else state.eventPhase = capture ? PHASES.CAPTURING_PHASE : PHASES.BUBBLING_PHASE;

  for (const listener of [...listenersOf(target)]) {
    if (listener.removed || listener.type !== state.type || listener.capture !== capture) continue;
    if (listener.once) unlist(target, listener);
    const outer = page.event;
    page.event = event;
    state.passive = listener.passive;
    call(target, listener, event);
    state.passive = false;
    page.event = outer;
    if (listener.once) hideListener(listener);
    if (state.stoppedAtOnce) return;
  }
}

/** Runs the listeners along the event's path. Returns false if one of them cancelled it. */
export function dispatch(target, event) {
  const state = states.get(event);
  const path = [];
  for (let at = target; at; at = page.parentOf(at, state.type)) path.push(at);
  Object.assign(state, { target: state.targetOverride ?? target, path });
  const finish = state.type === 'click' ? page.activate(target, event) : undefined;

  for (let i = path.length - 1; i >= 0; i--) deliver(path[i], event, state, true);
  for (const at of state.bubbles ? path : [target]) deliver(at, event, state, false);

  Object.assign(state, { eventPhase: PHASES.NONE, currentTarget: null, path: [] });
  state.stopped = state.stoppedAtOnce = false;
  finish?.(state.defaultPrevented);
  return !state.defaultPrevented;
}

/** Dispatches an event that the environment itself made. */
export function fire(target, type, init, Class = Event) {
  const event = new Class(type, init);
  Object.assign(states.get(event), { isTrusted: true, targetOverride: init?.targetOverride });
  return dispatch(target, event);
}

const findHandler = (target, type) =>
  listenersOf(target).find((listener) => listener.isHandler && listener.type === type);

export const getHandler = (target, type) => findHandler(target, type)?.callback ?? null;

/** Sets `onclick` or its kin. A replaced handler keeps its place among the listeners. */
export function setHandler(target, type, callback) {
  const listener = findHandler(target, type);
  if (typeof callback !== 'function') remove(target, listener);
  else if (!listener) add(target, { type, callback, capture: false, isHandler: true });
  else if (listener.callback !== callback) {
    hideListener(listener);
    listener.callback = callback;
    showListener(target, listener);
  }
}

/** Gives `owner` an `on…` property for each of `types`. `onSet(target)` follows each change. */
export function defineHandlers(owner, types, onSet) {
  for (const type of types) {
    defineProperty(owner, `on${type}`, {
      get() {
        return getHandler(this, type);
      },
      set(callback) {
        setHandler(this, type, callback);
        onSet?.(this);
      },
      configurable: true,
    });
  }
}

export class EventTarget {
  addEventListener(type, callback, options) {
    requireArguments('addEventListener', arguments.length, 2);
    if (callback === null || callback === undefined) return;
    if (Object(callback) !== callback) {
      throw new TypeError('addEventListener: the listener is not a function or an object.');
    }
    const target = this ?? globalThis;
    const capture = capturesWith(options);
    const { once, passive, signal } = Object(options);
    if (signal?.aborted || find(target, `${type}`, callback, capture)) return;

    const listener = { type: `${type}`, callback, capture, once, passive };
    add(target, listener);
    states.get(signal)?.algorithms.add(() => remove(target, listener));
  }

  removeEventListener(type, callback, options) {
    requireArguments('removeEventListener', arguments.length, 2);
    const target = this ?? globalThis;
    remove(target, find(target, `${type}`, callback, capturesWith(options)));
  }

  dispatchEvent(event) {
    if (!(event instanceof Event)) {
      throw new TypeError("dispatchEvent: the argument is not of type 'Event'.");
    }
    const state = states.get(event);
    if (state.path.length > 0) {
      throw new DOMException('The event is already being dispatched.', 'InvalidStateError');
    }
    state.isTrusted = false;
    return dispatch(this ?? globalThis, event);
  }
}
expose(EventTarget, {
  frames: ['addEventListener', 'removeEventListener'],
  synchronous: ['dispatchEvent'],
});
