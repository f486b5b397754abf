// What every runtime has.

import { builtin, define, defineLazily, enqueue } from '../core.js';
import './promises.js';
import './language.js';
import './console.js';
import './clock.js';

function queueMicrotask(callback) {
  if (typeof callback !== 'function') {
    throw new TypeError('The callback given to queueMicrotask is not a function.');
  }
  enqueue('microtask', {
    origin: 'microtask',
    detail: 'queueMicrotask',
    callback,
    run: () => callback(),
  });
}

define(globalThis, { queueMicrotask: builtin('queueMicrotask', queueMicrotask) });
defineLazily(globalThis, 'common/structured-clone.js', ['structuredClone']);

// Where other engines throw a RangeError for an overflowing stack, this one has an error of its own.
Object.setPrototypeOf(globalThis.InternalError.prototype, RangeError.prototype);
define(globalThis.InternalError.prototype, { name: 'RangeError' });
delete globalThis.InternalError;
