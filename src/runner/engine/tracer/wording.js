// Gives the engine's own errors Node.js's words, before the snippet can read them.

import { wordAsNode } from '../../inspect/wording.js';
import { debug, isObject, peek } from './probe.js';
import { programsAt } from './program.js';
import { FIRST_COLUMN } from './text.js';

const MAX_LINE_LENGTH = 400;

function reword(error) {
  if (!isObject(error) || !error.isError || error.errorMessageName === undefined) return;
  const message = peek(error, 'message');
  if (typeof message !== 'string') return;
  const text = programsAt(peek(error, 'fileName'))[0]?.text;
  const start = text?.offsetOf(error.errorLineNumber, FIRST_COLUMN);
  const line = text?.slice(start, start + MAX_LINE_LENGTH).split('\n')[0];
  const value = wordAsNode(message, line ?? '');
  if (value !== message) error.defineProperty('message', { value });
}

export function wordErrorsAsNode() {
  const { onExceptionUnwind, onPromiseSettled } = debug;
  debug.onExceptionUnwind = (frame, error) => {
    reword(error);
    onExceptionUnwind(frame, error);
  };
  debug.onPromiseSettled = (promise) => {
    if (promise.promiseState === 'rejected') reword(promise.promiseReason);
    onPromiseSettled(promise);
  };
}
