// What elements do by themselves: take the focus, toggle when clicked, submit and reset.

import { load, note } from '../../core.js';
import { Set } from '../../intrinsics.js';
import { dispatch, fire, page } from '../../web/event-target.js';
import { states } from '../../web/idl.js';
import { FocusEvent, MouseEvent, PointerEvent, SubmitEvent } from '../ui-events.js';
import { restyle } from './cascade.js';
import * as fields from './fields.js';
import {
  contains,
  describeChange,
  elementsIn,
  findById,
  nameOf,
  root,
  setAttribute,
  setState,
  watchers,
} from './tree.js';
import { isValid } from './validity.js';
import { isNode, wrap } from './wrappers.js';

const { focus } = fields;

export const BUBBLES = { bubbles: true };
export const CANCELABLE = { bubbles: true, cancelable: true };

export function isFocusable(element) {
  if (!element.connected || fields.isDisabled(element)) return false;
  const { tag, attributes } = element;
  return (
    fields.isField(element) || attributes.has('tabindex') || (tag === 'a' && attributes.has('href'))
  );
}

/** Fires `change` if the user has typed in the field since it last did. */
export function commit(element) {
  if (!element.edited) return;
  element.edited = false;
  fire(wrap(element), 'change', BUBBLES);
}

function announceFocus(element, types, other) {
  const relatedTarget = wrap(other);
  fire(wrap(element), types[0], { relatedTarget }, FocusEvent);
  fire(wrap(element), types[1], { ...BUBBLES, relatedTarget }, FocusEvent);
}

/** Gives the focus to `element`, or with null to nothing. */
export function moveFocus(element) {
  const old = focus.element;
  if (element === old || (element && !isFocusable(element))) return;
  focus.element = null;
  if (old) {
    restyle(old);
    commit(old);
    announceFocus(old, ['blur', 'focusout'], element);
  }
  if (!element || focus.element) return;
  focus.element = element;
  restyle(element);
  announceFocus(element, ['focus', 'focusin'], old);
}

/** Fires `invalid` at the invalid `candidates`. A report also gives the first one the focus. */
export function validate(candidates, reports) {
  const invalid = candidates.filter((field) => !isValid(field));
  const unhandled = invalid.filter((field) => fire(wrap(field), 'invalid', { cancelable: true }));
  if (reports && unhandled.length > 0) moveFocus(unhandled[0]);
  return invalid.length === 0;
}

export function submitForm(form, submitter) {
  if (!form?.connected) return;
  const isChecked =
    !form.attributes.has('novalidate') && !submitter?.attributes.has('formnovalidate');
  if (isChecked && !validate(fields.fieldsOf(form), true)) return;
  // A real page would now be replaced by the server's answer.
  if (fire(wrap(form), 'submit', { ...CANCELABLE, submitter: wrap(submitter) }, SubmitEvent)) {
    note('unsupported', 'form.submit');
  }
}

export function resetForm(form) {
  if (!form || !fire(wrap(form), 'reset', CANCELABLE)) return;
  describeChange('reset()');
  for (const field of fields.fieldsOf(form)) {
    for (const option of elementsIn(field, 'option')) option.checked = undefined;
    setState(field, { value: undefined, checked: undefined, selected: undefined, typed: false });
  }
}

export function announceInput(element) {
  fire(wrap(element), 'input', BUBBLES);
  fire(wrap(element), 'change', BUBBLES);
}

// The box is ticked before the listeners run, and put back if one of them cancels the click.
function toggle(input) {
  const wasChecked = fields.isChecked(input);
  const previous = fields.groupOf(input).find(fields.isChecked);
  const checked = fields.typeOf(input) === 'radio' || !wasChecked;
  if (checked === wasChecked) return undefined;
  describeChange(`checked = ${checked}`);
  fields.setChecked(input, checked);
  return (cancelled) => {
    if (cancelled) {
      describeChange(`checked = ${wasChecked}`);
      fields.setChecked(previous ?? input, Boolean(previous));
    } else if (input.connected) announceInput(input);
  };
}

function clickLabel(label, target, event) {
  const id = label.attributes.get('for');
  const field = id === undefined ? elementsIn(label).find(fields.isField) : findById(id);
  if (!field || contains(field, target) || fields.isDisabled(field)) return;
  if (event.isTrusted) {
    moveFocus(field);
    fire(wrap(field), 'click', CANCELABLE, PointerEvent);
  } else clickByScript(field);
}

function followLink(href) {
  if (href !== undefined && !href.startsWith('javascript:'))
    load('browser/navigator.js').navigate(href);
}

function toggleDetails(details) {
  if (details?.tag !== 'details') return;
  const opens = !details.attributes.has('open');
  describeChange(`open = ${opens}`);
  setAttribute(details, 'open', opens ? '' : null);
}

function defaultAction(element, target, event) {
  if (element.tag === 'label') clickLabel(element, target, event);
  else if (element.tag === 'a') followLink(element.attributes.get('href'));
  else if (element.tag === 'summary') toggleDetails(element.parent);
  else if (fields.isDisabled(element)) return;
  else if (fields.typeOf(element) === 'submit') submitForm(fields.formOf(element), element);
  else if (fields.typeOf(element) === 'reset') resetForm(fields.formOf(element));
}

const ACTIVE_TAGS = new Set(['a', 'button', 'input', 'label', 'summary']);

function activate(wrapper, event) {
  if (!isNode(wrapper) || !(event instanceof MouseEvent)) return undefined;
  const target = states.get(wrapper);
  let element = target;
  while (element && !ACTIVE_TAGS.has(element.tag)) element = event.bubbles ? element.parent : null;
  if (!element) return undefined;
  if (fields.isCheckable(element)) return toggle(element);
  return (cancelled) => cancelled || defaultAction(element, target, event);
}

export function clickByScript(element) {
  if (element.clicking || fields.isDisabled(element)) return;
  element.clicking = true;
  try {
    dispatch(wrap(element), new PointerEvent('click', CANCELABLE));
  } finally {
    element.clicking = false;
  }
}

const nameOfPlainTarget = page.nameOf;

Object.assign(page, {
  activate,
  nameOf: (target) => (isNode(target) ? nameOf(states.get(target)) : nameOfPlainTarget(target)),
  parentOf(target, type) {
    if (!isNode(target)) return null;
    const node = states.get(target);
    if (node === root) return type === 'load' ? null : globalThis;
    return wrap(node.parent);
  },
});

watchers.moved.push((element) => {
  if (element === focus.element) focus.element = null;
});
