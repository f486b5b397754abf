// Reports uncaught errors and unhandled rejections as the HTML standard says.

import { enqueue, inspect, logUncaught } from '../core.js';
import { Map, Set, WeakMap } from '../intrinsics.js';

/**
 * Fires each report's event and tells whether the console should still show it. Replaced once the
 * snippet listens to the window, so that until then the code for events is not loaded.
 */
export const announcer = {
  error: () => true,
  unhandledRejection: () => true,
  rejectionHandled() {},
};

const fresh = new Map(); // rejected since the last checkpoint
const queued = new Set(); // waiting for the task that reports them
const reported = new WeakMap();
let announcing = false;

export function describe(error) {
  try {
    return String(error);
  } catch {
    return inspect(error, {});
  }
}

export function uncaught(error, where) {
  // An error in a listener of `error` goes straight to the console.
  if (!announcing) {
    announcing = true;
    try {
      if (!announcer.error(error, where)) return;
    } finally {
      announcing = false;
    }
  }
  logUncaught(`Uncaught ${describe(error)}`, error);
}

export function rejected(promise, reason) {
  fresh.set(promise, reason);
}

export function handled(promise) {
  if (fresh.delete(promise) || queued.delete(promise) || !reported.has(promise)) return;
  announcer.rejectionHandled(promise, reported.get(promise));
  reported.delete(promise);
}

function reportRejections(rejections) {
  for (const [promise, reason] of rejections) {
    if (!queued.has(promise)) continue;
    if (announcer.unhandledRejection(promise, reason)) {
      logUncaught(`Uncaught (in promise) ${describe(reason)}`, reason, promise);
    }
    if (queued.delete(promise)) reported.set(promise, reason);
  }
}

/** Queues one task for the rejections that a checkpoint left without a handler. */
export function queueRejections() {
  if (fresh.size === 0) return;
  const rejections = [...fresh];
  fresh.clear();
  for (const [promise] of rejections) queued.add(promise);
  enqueue('task', {
    origin: 'event',
    label: 'unhandledrejection',
    detail: 'unhandledrejection',
    fact: 'unhandled',
    run: () => reportRejections(rejections),
  });
}
