// The constraints on a form's fields.

import { parseUrl } from '../../web/url.js';
import { groupOf, isCheckable, isChecked, isDisabled, isField, typeOf, valueOf } from './fields.js';

/** @typedef {any} Field An element's record in tree.js. */

const DOMAIN_LABEL = '[a-z\\d]([a-z\\d-]{0,61}[a-z\\d])?';
const EMAIL = new RegExp(`^[\\w.!#$%&'*+/=?^\`{|}~-]+@${DOMAIN_LABEL}(\\.${DOMAIN_LABEL})*$`, 'i');

/** @type {(field: Field, name: string) => number} */
const numberIn = (field, name) => Number.parseFloat(field.attributes.get(name));

/** @param {Field} field */
function isMissing(field) {
  if (!isCheckable(field)) return field.attributes.has('required') && valueOf(field) === '';
  /** @type {Field[]} */
  const group = groupOf(field);
  return group.some((it) => it.attributes.has('required')) && !group.some(isChecked);
}

/** @type {(field: Field, value: string) => boolean} */
function hasWrongType(field, value) {
  if (typeOf(field) === 'url') return !parseUrl(value);
  const addresses = field.attributes.has('multiple') ? value.split(',') : [value];
  return typeOf(field) === 'email' && !addresses.every((it) => EMAIL.test(it.trim()));
}

/** @type {(field: Field, value: string) => boolean} */
function breaksPattern(field, value) {
  const pattern = field.attributes.get('pattern');
  try {
    return pattern !== undefined && !new RegExp(`^(?:${pattern})$`, 'u').test(value);
  } catch {
    return false;
  }
}

/** @type {(field: Field, value: string, bound: string) => number} */
function compareWith(field, value, bound) {
  if (typeOf(field) === 'number') return Number(value) - numberIn(field, bound);
  // Dates and times are written so that they sort as text.
  const limit = /^(date|time|month|week)/.test(typeOf(field)) && field.attributes.get(bound);
  return limit ? Number(value > limit) - Number(value < limit) : 0;
}

/** @type {(field: Field, value: string) => boolean} */
function isOffStep(field, value) {
  if (typeOf(field) !== 'number' || field.attributes.get('step') === 'any') return false;
  const base = [numberIn(field, 'min'), numberIn(field, 'value'), 0].find(Number.isFinite) ?? 0;
  const steps = (Number(value) - base) / (numberIn(field, 'step') || 1);
  return Math.abs(steps - Math.round(steps)) > 1e-7;
}

/** @type {(test: (field: Field, value: string) => boolean) => (field: Field) => boolean} */
const ifFilled = (test) => (field) => valueOf(field) !== '' && test(field, valueOf(field));

/**
 * Each flag of `validity`, with its test and its message. Lengths bind only what a user typed.
 * @type {Record<string, [(field: Field) => boolean, string]>}
 */
export const CONSTRAINTS = {
  customError: [(field) => Boolean(field.customError), ''],
  valueMissing: [(field) => willValidate(field) && isMissing(field), 'Please fill out this field.'],
  badInput: [ifFilled((it, text) => typeOf(it) === 'number' && isNaN(+text)), 'Please enter a number.'],
  typeMismatch: [ifFilled(hasWrongType), 'Please enter a valid value.'],
  patternMismatch: [ifFilled(breaksPattern), 'Please match the requested format.'],
  tooShort: [
    ifFilled((it, text) => Boolean(it.typed) && text.length < numberIn(it, 'minlength')),
    'Please lengthen this text.',
  ],
  tooLong: [
    ifFilled((it, text) => Boolean(it.typed) && text.length > numberIn(it, 'maxlength')),
    'Please shorten this text.',
  ],
  rangeUnderflow: [ifFilled((it, text) => compareWith(it, text, 'min') < 0), 'The value is too low.'],
  rangeOverflow: [ifFilled((it, text) => compareWith(it, text, 'max') > 0), 'The value is too high.'],
  stepMismatch: [ifFilled(isOffStep), 'Please enter a valid value.'],
};

/** @param {Field} field */
export function willValidate(field) {
  const isBarred = ['hidden', 'reset', 'button'].includes(typeOf(field));
  return isField(field) && !isBarred && !isDisabled(field) && !field.attributes.has('readonly');
}

/** @param {Field} field */
export const brokenConstraint = (field) => Object.values(CONSTRAINTS).find(([test]) => test(field));

/** @param {Field} field */
export const isValid = (field) => !willValidate(field) || !brokenConstraint(field);
