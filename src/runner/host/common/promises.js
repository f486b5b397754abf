// Lets the tracer watch promises. Each of these calls the engine's own method, and does no more.

import { builtin, define, isTraced } from '../core.js';
import { Promise, Reflect, defineProperty } from '../intrinsics.js';

const { beginThen, endThen, readConstructor } = import.meta.runner;
const { apply } = Reflect;
const { prototype } = Promise;
const { then: engineThen } = prototype;

function then(onFulfilled, onRejected) {
  if (!isTraced) return apply(engineThen, this, [onFulfilled, onRejected]);
  let derived;
  beginThen(this, onFulfilled, onRejected);
  try {
    derived = apply(engineThen, this, [onFulfilled, onRejected]);
    return derived;
  } finally {
    endThen(derived);
  }
}

define(prototype, {
  then: builtin('then', then, 'then'),
  catch: builtin('catch', prototype.catch, 'catch'),
  finally: builtin('finally', prototype.finally, 'finally'),
});

const STATIC_ROLES = {
  resolve: 'resolve',
  reject: 'promise',
  all: 'combine',
  allSettled: 'combine',
  any: 'combine',
  race: 'combine',
};

for (const [name, role] of Object.entries(STATIC_ROLES)) {
  define(Promise, { [name]: builtin(`Promise.${name}`, Promise[name], role) });
}

// The engine does not say which promise an `await` waits on, but it does read this from it.
defineProperty(prototype, 'constructor', {
  get: readConstructor,
  set(value) {
    defineProperty(this, 'constructor', {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  },
  configurable: true,
});

export function watchAwaits(watches) {
  if (!Reflect.getOwnPropertyDescriptor(prototype, 'constructor')?.configurable) return;
  defineProperty(prototype, 'constructor', { get: watches ? readConstructor : () => Promise });
}
