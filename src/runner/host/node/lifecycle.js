// How a Node.js process meets errors, and how it ends.

import {
  builtin,
  end,
  enqueue,
  inspect,
  isModulePending,
  logUncaught,
  sharedNumber,
  surviveThrow,
} from '../core.js';
import { Array, Map, WeakSet } from '../intrinsics.js';
import { HostEmitter } from './emitter.js';
import { closeTicks } from './ticks.js';

const EXIT_UNCAUGHT = 1;
const EXIT_HANDLER_THREW = 7;
const EXIT_UNSETTLED_AWAIT = sharedNumber('NODE_UNSETTLED_AWAIT_CODE');

/** process.js adds the rest. */
export const process = new (class process extends HostEmitter {})();

/** A worker sets `sendError`, which takes the place of printing the error that ends it. */
export const ending = { sendError: undefined };

const unhandled = new Map();
const reported = new WeakSet();
const handledLate = [];
let exiting = false;

const exitCode = () => process.exitCode & 0xff;

function emitExit() {
  if (exiting) return;
  exiting = true;
  closeTicks();
  process.emit('exit', Number(process.exitCode ?? 0));
}

function describe(error) {
  try {
    return String(error);
  } catch {
    return inspect(error);
  }
}

function die(error, code, promise) {
  const text = describe(error);

  if (ending.sendError) ending.sendError(error);
  else logUncaught(`Uncaught ${text}`, error, promise);
  end('error', code, text);
}

/** Returns only if an `uncaughtException` listener has taken the error. */
function raise(error, origin = 'uncaughtException', promise = undefined) {
  try {
    process.emit('uncaughtExceptionMonitor', error, origin);
    if (process.emit('uncaughtException', error, origin)) {
      // Node.js sets an immediate that does nothing, so that the drain that was cut short still runs.
      if (!exiting)
        enqueue('check', {
          origin: 'immediate',
          label: 'noop',
          detail: 'uncaughtException',
          run() {},
        });
      return;
    }
  } catch (second) {
    die(second, EXIT_HANDLER_THREW);
  }
  try {
    if (!exiting) process.exitCode = EXIT_UNCAUGHT;
    emitExit();
  } catch {
    // Node.js reports the first error only.
  }
  die(error, process.exitCode === undefined ? EXIT_UNCAUGHT : exitCode(), promise);
}

function guarded(action) {
  try {
    action();
  } catch (error) {
    raise(error);
  }
}

export function uncaught(error, { isModule }) {
  // An ES module fails by rejecting its promise.
  raise(error, isModule ? 'unhandledRejection' : 'uncaughtException');
  surviveThrow();
}

export function rejected(promise, reason) {
  unhandled.set(promise, reason);
}

export function handled(promise) {
  if (!unhandled.delete(promise) && reported.delete(promise)) handledLate.push(promise);
}

function describeReason(reason) {
  if (Array.isArray(reason)) return '[object Array]';
  if (typeof reason === 'object' && reason !== null)
    return `#<${reason.constructor?.name ?? 'Object'}>`;
  return String(reason);
}

function asError(reason) {
  if (reason instanceof Error || Object.hasOwn(Object(reason), 'stack')) return reason;
  const error = new Error(
    'This error originated either by throwing inside of an async function without a catch block, ' +
      'or by rejecting a promise which was not handled with .catch(). ' +
      `The promise rejected with the reason "${describeReason(reason)}".`,
  );
  return Object.assign(error, {
    code: 'ERR_UNHANDLED_REJECTION',
    name: 'UnhandledPromiseRejection',
  });
}

export function drained() {
  if (unhandled.size === 0 && handledLate.length === 0) return false;

  for (const promise of handledLate.splice(0))
    guarded(() => process.emit('rejectionHandled', promise));
  const rejections = [...unhandled];
  unhandled.clear();
  for (const [promise, reason] of rejections) {
    reported.add(promise);
    guarded(() => {
      if (!process.emit('unhandledRejection', reason, promise))
        raise(asError(reason), 'unhandledRejection', promise);
    });
  }
  return true;
}

export function beforeExit() {
  guarded(() => process.emit('beforeExit', Number(process.exitCode ?? 0)));
}

export function exit() {
  if (isModulePending()) process.exitCode ??= EXIT_UNSETTLED_AWAIT;
  guarded(emitExit);
  return exitCode();
}

export const exitNow = builtin('process.exit', (code) => {
  if (code !== undefined) process.exitCode = code;
  emitExit();
  end('exit', exitCode());
});
