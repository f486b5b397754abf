// Where the APIs that browsers and Node.js share behave differently. These are a browser's ways;
// Node.js replaces them before it uses any of those APIs.

import { invoke, startWait } from '../core.js';

export const platform = {
  /** What relative URLs are resolved against, or undefined if they are errors. */
  baseUrl: 'https://ciranda.example/',
  /** Whether listeners are boxes in Web APIs. */
  showsListeners: true,
  /** `(callback, self, args, from)` Calls one listener. */
  callListener: invoke,
  /** The queue of responses and posted messages. */
  queue: 'task',
  /** `(job, delay)` The timer of `AbortSignal.timeout`. */
  startTimeout: (job, delay) => startWait(job, delay),
  /** `(job)` Runs the job that hands over a body. */
  readBody: (job) => startWait(job, 0),
  /** `(url)` What `fetch` rejects with when the connection fails. */
  networkError: () => new TypeError('Failed to fetch'),
  /**
   * `({method, url, headers, body, signal}, respond)` May take a request before the routes do, by
   * returning a function that aborts it. It then calls `respond` from a job of its own, with
   * `{status, statusText, headers, body, stream}` or with null for a failure. `headers` are pairs.
   */
  intercept: () => undefined,
};
