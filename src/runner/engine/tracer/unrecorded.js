// Lets the jobs of a very long drain run with no debugger, as the loop asks.

import { attach, stopWatching } from './frames.js';
import { jobs } from './jobs.js';
import { natives, newJob } from './loop.js';
import { catchUpAfterUnrecorded } from './promises.js';

export let isUnrecorded = false;

/** @param {boolean} value */
export function setUnrecorded(value) {
  isUnrecorded = value;
  natives.loadHost('core.js').setTraced(!value);
  natives.loadHost('common/promises.js').watchAwaits(!value);
  if (value) {
    stopWatching();
  } else {
    attach();
    catchUpAfterUnrecorded();
  }
}

/**
 * Queues a microtask or a tick that is named only by its kind, in case the trace ends with it.
 * @param {string} queue
 * @param {() => void} run
 * @returns {number}
 */
export function enqueueUnrecorded(queue, run) {
  const box = { origin: queue, label: queue, run };
  const id = newJob(box);
  jobs.set(id, box);
  natives.enqueue(id, queue);
  return id;
}
