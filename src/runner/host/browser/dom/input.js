// A user's clicks and keys, as the events that a browser fires for them.

import { cancel, startWait } from '../../core.js';
import { fire, isHeard } from '../../web/event-target.js';
import { InputEvent, KeyboardEvent, MouseEvent, PointerEvent } from '../ui-events.js';
import {
  BUBBLES,
  CANCELABLE,
  announceInput,
  commit,
  isFocusable,
  moveFocus,
  submitForm,
} from './behavior.js';
import { cascade } from './cascade.js';
import * as fields from './fields.js';
import { noteIfMissing } from './missing.js';
import { selectFirst, tryParse } from './selectors.js';
import { ELEMENT, closestTag, describeChange, elementsIn, quote, root, setState } from './tree.js';
import { wrap } from './wrappers.js';

const KEY_CODES = {
  __proto__: null,
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};

// The physical key and the legacy code of punctuation, on a US keyboard.
const PUNCTUATION = {
  ' ': ['Space', 32],
  ',': ['Comma', 188],
  '-': ['Minus', 189],
  '.': ['Period', 190],
  '/': ['Slash', 191],
};

let hovered = null;
let release = null; // the last key's `keyup`, while it has not been fired

function lineage(element) {
  const elements = [];
  for (let at = element; at?.type === ELEMENT; at = at.parent) elements.push(at);
  return elements;
}

// `@` and a number is a node that the learner saw painted, which may be gone by now.
function findTarget(target) {
  if (target.startsWith('@')) return elementsIn(root).find((it) => `@${it.number}` === target);
  return noteIfMissing(target, tryParse(target) && selectFirst(root, target));
}

function canReach(element) {
  const isBlocked = (it) => fields.isDisabled(it) || cascade(it).display === 'none';
  return cascade(element).visibility !== 'hidden' && !lineage(element).some(isBlocked);
}

function hover(element) {
  if (element === hovered) return;
  const [left, entered] = [lineage(hovered?.connected ? hovered : null), lineage(element)];
  hovered = element;
  if (left.length > 0) fire(wrap(left[0]), 'mouseout', CANCELABLE, MouseEvent);
  for (const it of left) if (!entered.includes(it)) fire(wrap(it), 'mouseleave', {}, MouseEvent);
  fire(wrap(element), 'mouseover', CANCELABLE, MouseEvent);
  for (const it of entered.reverse())
    if (!left.includes(it)) fire(wrap(it), 'mouseenter', {}, MouseEvent);
  fire(wrap(element), 'mousemove', CANCELABLE, MouseEvent);
}

function pick(option) {
  const select = closestTag(option, 'select');
  moveFocus(select);
  if (!select || fields.isChecked(option)) return;
  describeChange(`value = ${quote(fields.valueOf(option))}`);
  fields.choose(select, option);
  announceInput(select);
}

function click(element) {
  const target = wrap(element);
  const init = { ...CANCELABLE, detail: 1, pointerType: 'mouse' };
  hover(element);
  const wantsMouse = fire(target, 'pointerdown', { ...init, buttons: 1 }, PointerEvent);
  if (!wantsMouse || fire(target, 'mousedown', { ...init, buttons: 1 }, MouseEvent)) {
    moveFocus(lineage(element).find(isFocusable) ?? null);
  }
  fire(target, 'pointerup', init, PointerEvent);
  if (wantsMouse) fire(target, 'mouseup', init, MouseEvent);
  if (element.connected && !fields.isDisabled(element)) fire(target, 'click', init, PointerEvent);
}

function codesOf(key) {
  if (key in KEY_CODES) return [key, KEY_CODES[key]];
  if (!/^[a-z\d]$/i.test(key)) return PUNCTUATION[key] ?? ['', 0];
  const upper = key.toUpperCase();
  return [(/\d/.test(key) ? 'Digit' : 'Key') + upper, upper.charCodeAt(0)];
}

function describeKey(key) {
  const [code, keyCode] = codesOf(key);
  return { ...CANCELABLE, key, code, keyCode, which: keyCode };
}

function edit(field, inputType, data, change) {
  if (field.attributes.has('readonly')) return;
  if (!fire(wrap(field), 'beforeinput', { ...CANCELABLE, inputType, data }, InputEvent)) return;
  const old = fields.valueOf(field);
  const value = change(old);
  const isTooLong =
    value.length > Math.max(field.attributes.get('maxlength') ?? Infinity, old.length);
  if (value === old || isTooLong) return;
  describeChange(`value = ${quote(value)}`);
  setState(field, { value, edited: true, typed: true });
  fire(wrap(field), 'input', { ...BUBBLES, inputType, data }, InputEvent);
}

function pressEnter(field) {
  commit(field);
  const form = fields.formOf(field);
  if (!form) return;
  const button = fields.fieldsOf(form).find((it) => fields.typeOf(it) === 'submit');
  if (button && !fields.isDisabled(button)) fire(wrap(button), 'click', CANCELABLE, PointerEvent);
  else if (!button && fields.fieldsOf(form).filter(fields.takesText).length === 1)
    submitForm(form, null);
}

function type(field, key) {
  if (key === 'Backspace')
    edit(field, 'deleteContentBackward', null, (old) => old.replace(/.$/su, ''));
  else if (key === 'Enter' && field.tag === 'input') pressEnter(field);
  else if (key === 'Enter') edit(field, 'insertLineBreak', null, (old) => `${old}\n`);
  else if (!(key in KEY_CODES) && (fields.typeOf(field) !== 'number' || /[\d.e+-]/.test(key))) {
    edit(field, 'insertText', key, (old) => old + key);
  }
}

// The key comes up in a task of its own, after the zero timers that its going down has set.
function releaseLater(element, init) {
  if (!isHeard(wrap(element), 'keyup')) return;
  function run() {
    release = null;
    fire(wrap(fields.focus.element ?? element), 'keyup', init, KeyboardEvent);
  }
  const box = startWait(
    { origin: 'input', label: `keyup ${quote(init.key)}`, detail: 'keyup', run },
    0,
  );
  release = { box, run };
}

function press(element, key) {
  const init = describeKey(key);
  const charCode = key === 'Enter' ? KEY_CODES.Enter : key.codePointAt(0);
  const pressInit = { ...init, charCode, keyCode: charCode, which: charCode };
  const makesText = key === 'Enter' || !(key in KEY_CODES);
  moveFocus(element);
  const allowed =
    fire(wrap(element), 'keydown', init, KeyboardEvent) &&
    (!makesText || fire(wrap(element), 'keypress', pressInit, KeyboardEvent));
  if (allowed && fields.takesText(element)) type(element, key);
  else if (allowed && element.tag === 'button' && (key === 'Enter' || key === ' ')) {
    fire(wrap(element), 'click', CANCELABLE, PointerEvent);
  }
  releaseLater(element, init);
}

export function receiveInput(action, target, text) {
  // Inputs that queued up behind a busy thread still come in the order of the user's fingers.
  if (release) {
    cancel(release.box);
    release.run();
  }
  const element = findTarget(target);
  if (!element || !canReach(element)) return;
  if (action === 'key') press(element, text);
  else if (element.tag === 'option') pick(element);
  else click(element);
}
