// The promises inside a stream. They take the microtasks that the standard's do, but each of those
// says what it is for, and there is a real promise only where the snippet asks for one.

import { enqueue, world } from '../../core.js';
import { Promise, Reflect } from '../../intrinsics.js';
import { defer } from '../idl.js';

/** @typedef {(value: any) => unknown} Handler */
/** @typedef {Outcome | Promise<unknown>} Eventual */

/** Node.js's web streams take more microtasks than a browser's, in a few places. */
export const isNode = () => /** @type {{runtime?: string}} */ (world).runtime === 'node';

/**
 * @param {string} label
 * @param {() => void} run
 */
export function queueStep(label, run) {
  enqueue('microtask', {
    origin: 'engine',
    label,
    detail: 'stream',
    fact: 'hosts-own',
    isFrame: true,
    run,
  });
}

export class Outcome {
  /** @type {'pending' | 'fulfilled' | 'rejected'} */
  state = 'pending';
  /** @type {any} */
  value;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {Promise<any> | undefined} */
  #promise;
  #isOptional;

  /** @param {boolean} [isOptional] Like `closed`: if it is rejected, nobody has to handle that. */
  constructor(isOptional = false) {
    this.#isOptional = isOptional;
  }

  /**
   * @param {'fulfilled' | 'rejected'} state
   * @param {unknown} value
   */
  #settle(state, value) {
    if (this.state !== 'pending') return this;
    this.state = state;
    this.value = value;
    for (const tell of this.#waiting.splice(0)) tell();
    return this;
  }

  /** @param {unknown} [value] */
  resolve(value) {
    return this.#settle('fulfilled', value);
  }

  /** @param {unknown} reason */
  reject(reason) {
    return this.#settle('rejected', reason);
  }

  /** @param {() => void} tell Called as it settles, with no microtask between. */
  whenSettled(tell) {
    if (this.state === 'pending') this.#waiting.push(tell);
    else tell();
  }

  get promise() {
    if (this.#promise) return this.#promise;
    const { promise, resolve, reject } = defer();
    this.whenSettled(() => {
      if (this.state === 'fulfilled') return resolve(this.value);
      if (this.#isOptional) promise.catch(() => {});
      return reject(this.value);
    });
    return (this.#promise = promise);
  }
}

/** @param {unknown} [value] */
export const fulfilled = (value) => new Outcome().resolve(value);
/** @param {unknown} reason */
export const rejected = (reason) => new Outcome().reject(reason);

/**
 * @param {Eventual} eventual
 * @param {string} label Of the microtask that runs a handler.
 * @param {Handler} onValue
 * @param {Handler} [onReason]
 */
export function upon(eventual, label, onValue, onReason = () => {}) {
  if (eventual instanceof Outcome) {
    const run = () => (eventual.state === 'fulfilled' ? onValue : onReason)(eventual.value);
    eventual.whenSettled(() => queueStep(label, run));
  } else {
    eventual.then(
      (value) => void onValue(value),
      (reason) => void onReason(reason),
    );
  }
}

/**
 * What `eventual.then ()` would be.
 * @param {Eventual} eventual
 * @param {string} label
 * @param {Outcome} [next]
 */
export function after(eventual, label, next = new Outcome()) {
  upon(
    eventual,
    label,
    (value) => next.resolve(value),
    (reason) => next.reject(reason),
  );
  return next;
}

/**
 * Settles `outcome` as resolving a promise with `eventual` would, two microtasks later.
 * @param {Outcome} outcome
 * @param {Eventual} eventual
 * @param {string} label
 */
export function adopt(outcome, eventual, label) {
  queueStep(label, () => after(eventual, label, outcome));
  return outcome;
}

/**
 * @param {any} result What one of the snippet's functions returned.
 * @returns {Eventual}
 */
export function toEventual(result) {
  if (result instanceof Outcome) return result;
  if (typeof result?.then !== 'function') return fulfilled(result);
  const promise = Promise.resolve(result);
  return isNode() ? adopt(new Outcome(), promise, 'await') : promise;
}

/**
 * @param {any} owner A source, a sink or a transformer.
 * @param {string} name One of its methods, which it may lack.
 * @returns {(...args: unknown[]) => unknown}
 */
export function methodOf(owner, name) {
  const method = owner?.[name];
  if (method === undefined) return () => undefined;
  if (typeof method !== 'function') throw new TypeError(`The stream's ${name} is not a function.`);
  return (...args) => Reflect.apply(method, owner, args);
}

/**
 * The same for a method that may be async, and whose exceptions are rejections.
 * @param {unknown} owner
 * @param {string} name
 * @returns {(...args: unknown[]) => Eventual}
 */
export function asyncMethodOf(owner, name) {
  const method = methodOf(owner, name);
  return (...args) => {
    try {
      return toEventual(method(...args));
    } catch (error) {
      return rejected(error);
    }
  };
}
