// The window as an event target.

import { builtin, enqueue, report, world } from '../core.js';
import * as events from '../web/event-target.js';
import { requireArguments } from '../web/idl.js';
import { packMessage, queueMessage } from '../web/messaging.js';
import { platform } from '../web/platform.js';
import { announcer, describe } from './errors.js';
import { loading } from './loading.js';
import { ErrorEvent, PageTransitionEvent, PromiseRejectionEvent } from './ui-events.js';

export { getHandler, setHandler } from '../web/event-target.js';

const { fire, isListening } = events;
const ORIGIN = platform.baseUrl.slice(0, -1);

export const { addEventListener, removeEventListener, dispatchEvent } =
  events.EventTarget.prototype;

export const currentEvent = () => events.page.event;

export const reportError = builtin('reportError', (error) => report(error));

export const postMessage = builtin('postMessage', function (message, target = '/', transfer = []) {
  requireArguments('postMessage', arguments.length, 1);
  const hasOptions = Object(target) === target;
  const origin = hasOptions ? (target.targetOrigin ?? '/') : `${target}`;
  const fields = packMessage(message, hasOptions ? target : transfer);
  if (origin === '*' || origin === '/' || `${origin}/`.startsWith(platform.baseUrl)) {
    queueMessage(globalThis, { ...fields, origin: ORIGIN, source: globalThis });
  }
});

Object.assign(loading, { events, PageShow: PageTransitionEvent });

Object.assign(announcer, {
  error(error, where) {
    const init = {
      cancelable: true,
      message: `Uncaught ${describe(error)}`,
      filename: platform.baseUrl + (where?.path ?? world.name),
      lineno: where?.line,
      colno: where?.column,
      error,
    };
    return fire(globalThis, 'error', init, ErrorEvent);
  },

  unhandledRejection: (promise, reason) =>
    fire(
      globalThis,
      'unhandledrejection',
      { cancelable: true, promise, reason },
      PromiseRejectionEvent,
    ),

  rejectionHandled(promise, reason) {
    const type = 'rejectionhandled';
    if (!isListening(globalThis, type)) return;
    const run = () => fire(globalThis, type, { promise, reason }, PromiseRejectionEvent);
    enqueue('task', { origin: 'event', label: type, detail: type, run });
  },
});
