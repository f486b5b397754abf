// What elements do by themselves: take the focus, toggle when clicked, submit and reset.

import { note } from '../../core.js';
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
  setState,
  watchers,
} from './tree.js';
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

export function submitForm(form, submitter) {
  if (!form?.connected) return;
  const invalid = form.attributes.has('novalidate')
    ? []
    : fields.fieldsOf(form).filter((it) => !fields.isValid(it));
  for (const field of invalid) fire(wrap(field), 'invalid', { cancelable: true });
  if (invalid.length > 0) return;
  // A real page would now be replaced by the server's answer.
  if (fire(wrap(form), 'submit', { ...CANCELABLE, submitter: wrap(submitter) }, SubmitEvent)) {
    note('unsupported', 'form.submit');
  }
}

export function resetForm(form) {
  if (!form || !fire(wrap(form), 'reset', CANCELABLE)) return;
  describeChange('reset()');
  for (const field of fields.fieldsOf(form)) {
    setState(field, { value: undefined, checked: undefined, selected: undefined });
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

function defaultAction(element, target, event) {
  if (element.tag === 'label') clickLabel(element, target, event);
  else if (element.tag === 'a') {
    if (/^(?!#|javascript:)/.test(element.attributes.get('href') ?? '#'))
      note('unsupported', 'location.href');
  } else if (fields.isDisabled(element)) return;
  else if (fields.typeOf(element) === 'submit') submitForm(fields.formOf(element), element);
  else if (fields.typeOf(element) === 'reset') resetForm(fields.formOf(element));
}

const ACTIVE_TAGS = new Set(['a', 'button', 'input', 'label']);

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
