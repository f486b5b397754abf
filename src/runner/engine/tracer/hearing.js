// Turns the engine's reports of promises on and off, and passes on those that are the learner's.

import { natives } from './loop.js';
import { debug } from './probe.js';
import { onNewPromise, onPromiseSettled } from './promises.js';
import { noteCandidate } from './reactions.js';
import { pop, top } from './stack.js';

export let hearsPromises = false;

/** Above 0 while the host or the engine does work of its own that makes promises. */
let muted = 0;

export const isMuted = () => muted > 0;

/**
 * @template T
 * @param {() => T} work
 */
export function mutedly(work) {
  muted++;
  try {
    return work();
  } finally {
    muted--;
  }
}

/** For when the engine has dropped the frames that would have done it. */
export function unmute() {
  muted = 0;
}

/** `new Promise` stays on the stack until the engine has named the promise. */
export function finishConstruction() {
  if (top()?.executorDone) pop();
}

/** @param {object} promise */
export function onPromiseMade(promise) {
  if (muted) return;
  onNewPromise(promise);
  noteCandidate(promise, true);
  finishConstruction();
}

/** @param {object} promise */
function onPromiseEnded(promise) {
  if (!muted) onPromiseSettled(promise);
}

/** @param {boolean} hears */
export function hearPromises(hears) {
  if (hears === hearsPromises) return;
  hearsPromises = hears;
  natives.reportPromises(hears);
  debug.onNewPromise = hears ? onPromiseMade : undefined;
  debug.onPromiseSettled = hears ? onPromiseEnded : undefined;
  // The last promise seen will no longer be the last one made.
  if (!hears) noteCandidate(undefined, false);
}
