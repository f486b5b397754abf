// A failed assertion shows both values in full, where Node.js draws a diff of them.

import { inspect } from '../core.js';
import { defineProperty } from '../intrinsics.js';
import { isDeepEqual, isEqual } from './deep-equal.js';
import { moduleObject } from './exports.js';
import * as assertions from './assert.js';

export class AssertionError extends Error {
  constructor({ message, actual, expected, operator }) {
    super(message);
    defineProperty(this, 'name', { value: 'AssertionError', configurable: true });
    Object.assign(this, { code: 'ERR_ASSERTION', actual, expected, operator });
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }
}

function check(holds, message, fallback, details) {
  if (holds) return;
  if (message instanceof Error) throw message;
  throw new AssertionError({ ...details, message: message ?? fallback() });
}

function comparison(operator, heading, sign, compare) {
  return (actual, expected, message) => {
    const fallback = () =>
      `${heading}${inspect(actual)} ${sign} ${inspect(expected)}${heading && '\n'}`;
    check(compare(actual, expected), message, fallback, { actual, expected, operator });
  };
}

const expecting = (relation) => `Expected values to be ${relation}:\n\n`;
const not = (compare) => (a, b) => !compare(a, b);
const loosely = (a, b) => isEqual(a, b, false);
const deeply = (strictly) => (a, b) => isDeepEqual(a, b, strictly);

export const equal = comparison('==', '', '==', loosely);
export const notEqual = comparison('!=', '', '!=', not(loosely));
export const strictEqual = comparison('strictEqual', expecting('strictly equal'), '!==', Object.is);
export const notStrictEqual = comparison(
  'notStrictEqual',
  expecting('unequal'),
  '===',
  not(Object.is),
);
export const deepEqual = comparison(
  'deepEqual',
  expecting('loosely deep-equal'),
  '!=',
  deeply(false),
);
export const notDeepEqual = comparison(
  'notDeepEqual',
  expecting('unequal'),
  '==',
  not(deeply(false)),
);
export const deepStrictEqual = comparison(
  'deepStrictEqual',
  expecting('strictly deep-equal'),
  '!==',
  deeply(true),
);
export const notDeepStrictEqual = comparison(
  'notDeepStrictEqual',
  expecting('unequal'),
  '===',
  not(deeply(true)),
);
export const match = comparison('match', '', 'does not match', (text, pattern) =>
  pattern.test(text),
);

export function ok(value, message) {
  const fallback = () => 'The expression evaluated to a falsy value';
  check(value, message, fallback, { actual: value, expected: true, operator: '==' });
}

export function fail(message) {
  check(false, message, () => 'Failed', { operator: 'fail' });
}

export function ifError(error) {
  const fallback = () => `ifError got unwanted exception: ${error.message ?? inspect(error)}`;
  check(error === undefined || error === null, undefined, fallback, {
    actual: error,
    operator: 'ifError',
  });
}

function fits(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    const isClass = expected === Error || expected.prototype instanceof Error;
    return isClass ? error instanceof expected : expected(error) === true;
  }
  return Object.entries(typeof expected === 'object' ? expected : {}).every(([key, value]) =>
    value instanceof RegExp ? value.test(error?.[key]) : isDeepEqual(error?.[key], value, true),
  );
}

function checkError(actual, expected, message, operator) {
  const fallback = () => `The error ${inspect(actual)} does not match ${inspect(expected)}`;
  check(fits(actual, expected), message, fallback, { actual, expected, operator });
}

export function throws(action, expected, message) {
  try {
    action();
  } catch (error) {
    checkError(error, expected, message, 'throws');
    return;
  }
  check(false, message, () => 'Missing expected exception.', { expected, operator: 'throws' });
}

export async function rejects(action, expected, message) {
  try {
    await (typeof action === 'function' ? action() : action);
  } catch (error) {
    checkError(error, expected, message, 'rejects');
    return;
  }
  check(false, message, () => 'Missing expected rejection.', { expected, operator: 'rejects' });
}

export const strict = (value, message) => ok(value, message);

const members = moduleObject(assertions, 'assert.', 'doesNotMatch doesNotReject doesNotThrow');
const all = Object.getOwnPropertyDescriptors(members);

Object.assign(Object.defineProperties(strict, all), {
  equal: strictEqual,
  notEqual: notStrictEqual,
  deepEqual: deepStrictEqual,
  notDeepEqual: notDeepStrictEqual,
});

export default Object.defineProperties(ok, all);
