// Node.js's own errors, which carry a `code`.

import { define, inspect } from '../core.js';

const MAX_QUOTED_LENGTH = 28;

/** An error that names its code when it is turned into a string, as `ERR_…` errors do. */
export function codedError(Type, code, message, fields) {
  const error = new Type(message);
  define(error, {
    toString() {
      return `${this.name} [${code}]: ${this.message}`;
    },
  });
  error.stack = error.stack.replace(error.name, `$& [${code}]`);
  return Object.assign(error, { code }, fields);
}

function describe(value) {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const name = value.constructor?.name;
    return name ? `an instance of ${name}` : inspect(value, { depth: -1 });
  }
  const isLong = typeof value === 'string' && value.length > MAX_QUOTED_LENGTH;
  return `type ${typeof value} (${inspect(isLong ? `${value.slice(0, 25)}...` : value)})`;
}

export function invalidType(name, expected, value) {
  const subject = name.endsWith(' argument')
    ? name
    : `"${name}" ${name.includes('.') ? 'property' : 'argument'}`;
  const message = `The ${subject} must be ${expected}. Received ${describe(value)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

export function requireType(type, name, value) {
  if (typeof value !== type) throw invalidType(name, `of type ${type}`, value);
}

export function requireInteger(name, value, min, max) {
  requireType('number', name, value);
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = Number.isInteger(value) ? `>= ${min} && <= ${max}` : 'an integer';
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${value}`;
  throw codedError(RangeError, 'ERR_OUT_OF_RANGE', message);
}

export function invalidReturn(expected, name, value) {
  const got = describe(value);
  const message = `Expected ${expected} to be returned from the "${name}" function but got ${got}.`;
  return codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
}

export class AbortError extends Error {
  /** @param {any} [signal] */
  constructor(signal) {
    super('The operation was aborted', signal && { cause: signal.reason });
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

export const connectionReset = (message) =>
  Object.assign(new Error(message), { code: 'ECONNRESET' });
