import { define } from '../core.js';
import { expose, states } from './idl.js';

const LEGACY_CODES = {
  IndexSizeError: 1,
  HierarchyRequestError: 3,
  InvalidCharacterError: 5,
  NoModificationAllowedError: 7,
  NotFoundError: 8,
  NotSupportedError: 9,
  InvalidStateError: 11,
  SyntaxError: 12,
  InvalidAccessError: 15,
  SecurityError: 18,
  NetworkError: 19,
  AbortError: 20,
  QuotaExceededError: 22,
  TimeoutError: 23,
  DataCloneError: 25,
};

export class DOMException extends Error {
  constructor(message = '', name = 'Error') {
    super();
    states.set(this, { code: LEGACY_CODES[name] ?? 0 });
    // Plain values, since the Variables tab and the shelf never run a getter.
    define(this, { name: `${name}`, message: `${message}` });
  }
}
expose(DOMException, {
  fields: ['code'],
  shown: [],
  constants: { NOT_FOUND_ERR: 8, ABORT_ERR: 20, TIMEOUT_ERR: 23, DATA_CLONE_ERR: 25 },
});
