// Gives the engine's own errors Node.js's words, before the snippet can read them.

import { wordAsNode } from '../../inspect/wording.js';
import { debug, isObject, peek } from './probe.js';
import { offsetOf, slice } from './text.js';

const MAX_LINE_LENGTH = 400;

function reword(error) {
  if (!isObject(error) || !error.isError || error.errorMessageName === undefined) return;
  const message = peek(error, 'message');
  if (typeof message !== 'string') return;
  const start = peek(error, 'fileName') === 'snippet.js' ? offsetOf(error.errorLineNumber, 0) : 0;
  const value = wordAsNode(message, slice(start, start + MAX_LINE_LENGTH).split('\n')[0]);
  if (value !== message) error.defineProperty('message', { value });
}

export function wordErrorsAsNode() {
  const { onPromiseSettled } = debug;
  debug.onExceptionUnwind = (frame, error) => reword(error);
  debug.onPromiseSettled = (promise) => {
    if (promise.promiseState === 'rejected') reword(promise.promiseReason);
    onPromiseSettled(promise);
  };
}
