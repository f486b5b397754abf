// Lets the tracer watch promises. Each of these calls the engine's own method, and does no more.

import { builtin, define } from '../core.js';
import { Promise, Reflect } from '../intrinsics.js';

const { beginThen, endThen, readConstructor } = import.meta.runner;
const { apply, defineProperty } = Reflect;
const { prototype } = Promise;
const { then: engineThen } = prototype;

function then(onFulfilled, onRejected) {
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
  then: builtin('then', then),
  catch: builtin('catch', prototype.catch),
  finally: builtin('finally', prototype.finally),
});

for (const name of ['resolve', 'reject', 'all', 'allSettled', 'any', 'race']) {
  define(Promise, { [name]: builtin(`Promise.${name}`, Promise[name]) });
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
