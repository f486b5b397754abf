// The global object of a browser's worker.

import { reseed } from '../common/clock.js';
import { addUnsupported } from '../common/unsupported.js';
import {
  builtin,
  compile,
  define,
  defineLazily,
  end,
  runCompiled,
  setHooks,
  whereThrown,
  world,
} from '../core.js';
import { Reflect, Symbol } from '../intrinsics.js';
import { findCode } from '../web/addresses.js';
import { DOMException } from '../web/dom-exception.js';
import { defineHandlers, page } from '../web/event-target.js';
import '../web/globals.js';
import { requireArguments } from '../web/idl.js';
import { fireMessage } from '../web/messaging.js';
import { platform } from '../web/platform.js';
import { receivers, send } from '../web/threads.js';
import { URL } from '../web/url.js';
import { announcer, describe, handled, queueRejections, rejected, uncaught } from './errors.js';
import './timers.js';
import { ErrorEvent, ProgressEvent, PromiseRejectionEvent } from './ui-events.js';
import {
  addEventListener,
  dispatchEvent,
  removeEventListener,
  reportError,
} from './window-events.js';
import { Worker, passErrorOn, scope } from './worker.js';

const UNSUPPORTED =
  'CompressionStream DecompressionStream EventSource FileReader FileReaderSync ImageData ' +
  'Notification OffscreenCanvas WebSocket caches createImageBitmap indexedDB scheduler';

let isClosing = false;

/** @param {[message: unknown, options?: object]} args */
function postMessage(...args) {
  requireArguments('postMessage', args.length, 1);
  send(scope.parent, { type: 'worker' }, ...args);
}

/** @param {unknown[]} urls */
function importScripts(...urls) {
  for (const url of urls) {
    const where = findCode(`${url}`, scope.path);
    if (!where) throw new DOMException(`The script at '${url}' failed to load.`, 'NetworkError');
    runCompiled(compile(where, 'script'), 'importScripts');
  }
}

function refuseScripts() {
  throw new TypeError("Module scripts don't support importScripts().");
}

/** @type {(parcel: {where: import('../core.js').Where, as: string, name: string, parent: number}) => object} */
export function open({ where, as, name, parent }) {
  Object.assign(scope, { parent, path: where.path ?? world.name });
  define(globalThis, {
    name,
    location: new URL(scope.path, platform.baseUrl),
    importScripts: builtin('importScripts', as === 'module' ? refuseScripts : importScripts),
  });
  return { where, as };
}

reseed(world.thread);
for (const name of ['requestIdleCallback', 'cancelIdleCallback']) delete Object(globalThis)[name];
define(globalThis, {
  self: globalThis,
  navigator: { userAgent: 'Mozilla/5.0 Ciranda', language: 'en-US', hardwareConcurrency: 4 },
  postMessage: builtin('postMessage', postMessage),
  close: builtin('close', () => void (isClosing = true)),
  [Symbol.toStringTag]: 'DedicatedWorkerGlobalScope',
});
define(globalThis, { addEventListener, removeEventListener, dispatchEvent, reportError });
define(globalThis, { ErrorEvent, ProgressEvent, PromiseRejectionEvent, Worker });
defineLazily(globalThis, 'browser/xhr.js', ['XMLHttpRequest']);
defineHandlers(globalThis, [
  'message',
  'messageerror',
  'error',
  'unhandledrejection',
  'rejectionhandled',
]);
page.nameOf = (/** @type {object} */ target) =>
  target === globalThis ? 'self' : target.constructor.name;

receivers.parent = (message) => fireMessage(globalThis, message);

const { error: fireError } = announcer;

/** @type {(error: unknown, where: {line: number, column: number, path: string}) => boolean} */
function announceError(error, where) {
  const { line: lineno, column: colno, path } = where;
  const fields = {
    message: `Uncaught ${describe(error)}`,
    filename: platform.baseUrl + path,
    lineno,
    colno,
  };
  const range = whereThrown(error);
  if (Reflect.apply(fireError, announcer, [error, where]))
    passErrorOn(fields, range && { ...range });
  return false;
}
Object.assign(announcer, { error: announceError });

setHooks({
  uncaught,
  rejected,
  handled,
  start: () => addUnsupported(globalThis, '', UNSUPPORTED),
  drained: () => (isClosing ? end('closed', 0) : queueRejections()),
});
