// `Worker`, as the page or another worker sees it.

import { builtin, logFrom, startThread, startWait, terminate, world } from '../core.js';
import { Map } from '../intrinsics.js';
import { findCode } from '../web/addresses.js';
import { EventTarget, defineHandlers, fire, hideListeners } from '../web/event-target.js';
import { expose, requireArguments, stateOf, states } from '../web/idl.js';
import { fireMessage, packMessage } from '../web/messaging.js';
import { notify, receivers, send } from '../web/threads.js';
import { ErrorEvent } from './ui-events.js';

/** How long a worker takes to start. Real browsers have no fixed figure. */
const START_MS = 10;

/** In a worker, its `parent` thread and the `path` that URLs are relative to. */
export const scope = { parent: 0, path: world.name };

/** @type {Map<number, Worker>} */
const workers = new Map();

/** @type {(worker: Worker) => (url: unknown, options?: {type?: string, name?: string}) => void} */
const starter = (worker) => (url, options) => {
  const where = findCode(`${url}`, scope.path);
  if (!where) {
    const run = () => fire(worker, 'error', {});
    startWait({ origin: 'event', label: 'error', detail: 'Worker', run }, START_MS);
    return;
  }
  const name = `${options?.name ?? ''}`;
  const parcel = {
    where,
    name,
    as: options?.type === 'module' ? 'module' : 'script',
    parent: world.thread,
  };
  const box = startWait(
    { origin: 'worker', label: name || (where.path ?? where.name), detail: 'Worker' },
    Infinity,
  );
  const thread = startThread(box, parcel, START_MS, true);
  stateOf(worker).thread = thread;
  workers.set(thread, worker);
};

export class Worker extends EventTarget {
  /** @param {[url: unknown, options?: object]} args */
  constructor(...args) {
    super();
    requireArguments('Worker', args.length, 1);
    states.set(this, {});
    builtin('new Worker', starter(this))(...args);
  }

  /** @param {[message: unknown, options?: object]} args */
  postMessage(...args) {
    requireArguments('postMessage', args.length, 1);
    const { thread } = stateOf(this);
    if (thread) send(thread, { type: 'parent' }, ...args);
    else packMessage(...args);
  }

  terminate() {
    const state = stateOf(this);
    if (state.thread) terminate(state.thread);
    state.closed = true;
    hideListeners(this);
  }
}
expose(Worker, { frames: ['postMessage', 'terminate'], prefix: 'worker.' });
defineHandlers(Worker.prototype, ['message', 'messageerror', 'error']);

/**
 * An error that a worker did not deal with goes up, from thread to thread, to the console.
 * @type {(fields: {message: string}, range?: object) => void}
 */
export function passErrorOn(fields, range) {
  if (world.thread) notify(scope.parent, { type: 'error', fields, range });
  else logFrom('uncaught', fields.message, range);
}

receivers.worker = (message, { sender }) => fireMessage(workers.get(sender), message);

receivers.error = (_, { sender, fields, range }) => {
  const worker = workers.get(sender);
  const init = { ...fields, error: null, cancelable: true };
  /** @param {unknown} target */
  const passes = (target) => fire(target, 'error', init, Object(ErrorEvent));
  if (!stateOf(worker).closed && passes(worker) && passes(globalThis)) passErrorOn(fields, range);
};
