// Holds what each of the loop's jobs will run, since only numbers cross to C.

import { natives, newJob } from './loop.js';
import { showRunningBox } from './stack.js';

export const jobs = new Map();

/** Gives the loop a job for a box, which has a `run` unless it only waits. Returns the job's id. */
export function addJob(box) {
  showRunningBox();
  const id = newJob(box);
  jobs.set(id, box);
  return id;
}

export function enqueue(queue, box) {
  const id = addJob(box);
  natives.enqueue(id, queue);
  return id;
}
