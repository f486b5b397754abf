// The debugger, and what it can tell about a value without running any of the snippet's code.

export const { page } = import.meta.natives;
export const debug = new Debugger();

// The stack can overflow on this side too, and host/common/index.js says why that is a RangeError.
InternalError.prototype.name = 'RangeError';

const pageMirror = debug.makeGlobalObjectReference(page);

export const isObject = (value) =>
  (typeof value === 'object' && value !== null) || typeof value === 'function';

/** A page value as the debugger sees it: a `Debugger.Object`, or the primitive itself. */
export const mirror = (value) => pageMirror.makeDebuggeeValue(value);

export const unmirror = (value) => (isObject(value) ? value.unsafeDereference() : value);

export const classOf = (value) => mirror(value).class;

export const proxyTarget = (value) => unmirror(mirror(value).proxyTarget);

/** The value or reason of a mirrored promise. */
export function resultOf(promise) {
  if (promise.promiseState === 'pending') return undefined;
  return promise.promiseState === 'fulfilled' ? promise.promiseValue : promise.promiseReason;
}

/** What the trace notes about a mirrored value that a frame or a promise gives. */
export function factOfValue(value) {
  if (value === undefined) return 'gives-undefined';
  if (!isObject(value)) return undefined;
  return value.isPromise ? 'gives-promise' : 'gives-object';
}

export function promiseDetails(value) {
  const promise = mirror(value);
  return { state: promise.promiseState, value: unmirror(resultOf(promise)) };
}

/** The `name` of a mirrored function, or ''. */
export function nameOfFunction(callee) {
  const name = peek(callee, 'name');
  return typeof name === 'string' ? name : '';
}

/** A data property of a mirrored object or its prototypes. Getters and proxies give undefined. */
export function peek(object, key) {
  for (let owner = object; isObject(owner) && !owner.isProxy; owner = owner.proto) {
    const descriptor = owner.getOwnPropertyDescriptor(key);
    if (descriptor) return descriptor.value;
  }
  return undefined;
}
