// Work for libuv's thread pool, whose seats are in the loop.

import { startTrips } from '../core.js';
import { process } from './lifecycle.js';

/** @import { Job } from '../core.js' */

/**
 * @param {Job} job
 * @param {number} [trips]
 * @param {number} [ms] How long each takes, if it is not a file's usual time.
 * @returns {number} The box.
 */
export function startWork(job, trips = 1, ms = 0) {
  const size = /** @type {any} */ (process).env?.UV_THREADPOOL_SIZE;
  const seats = size === undefined ? 0 : Math.max(Number.parseInt(size, 10) || 1, 1);
  return startTrips(job, trips, ms, seats);
}
