// An error's `stack` as Node.js and Chromium write it, with only the snippet's own frames.

import { define } from '../core.js';
import { Reflect, defineProperty } from '../intrinsics.js';

const { apply } = Reflect;
const { toString } = Error.prototype;
const { get: engineStack } = Reflect.getOwnPropertyDescriptor(Error.prototype, 'stack');
// The engine writes a frame as `cause*name@file:line:column`.
const FRAME = /^(?:[^@*]*\*)?([^@]*)@(snippet\.js:\d+:\d+)$/;

function readFrames(error) {
  const matches = apply(engineStack, error, [])
    .split('\n')
    .map((line) => FRAME.exec(line));
  return matches.filter(Boolean).map(([, name, place]) => ({
    // A name with `<` or `/` is the engine's guess for an anonymous function.
    name: /[</]/.test(name) ? '' : name,
    place,
  }));
}

function writeStack(error, frames) {
  const lines = frames
    .slice(0, Error.stackTraceLimit)
    .map(({ name, place }) => (name ? `    at ${name} (${place})` : `    at ${place}`));
  return [apply(toString, error, []), ...lines].join('\n');
}

function setStack(stack) {
  define(this, { stack });
}

defineProperty(Error.prototype, 'stack', {
  get() {
    return writeStack(this, readFrames(this));
  },
  set: setStack,
});

Error.stackTraceLimit = 10;

define(Error, {
  captureStackTrace(target, boundary) {
    const frames = readFrames(new Error());
    const hidden = frames.findIndex(({ name }) => name === boundary?.name) + 1;
    // The heading is read late, since constructors set `name` after capturing.
    defineProperty(target, 'stack', {
      get: () => writeStack(target, frames.slice(hidden)),
      set: setStack,
      configurable: true,
    });
  },
});
