// The state of form fields. `value`, `checked` and `selected` on a record override its attributes.

import { Set } from '../../intrinsics.js';
import { closestTag, elementsIn, root, setState, textOf } from './tree.js';

const FIELD_TAGS = new Set(['button', 'input', 'select', 'textarea']);
const UNTYPED_INPUTS = new Set(
  'button checkbox color file hidden image radio range reset submit'.split(' '),
);

/** `element` has the keyboard's focus. */
export const focus = { element: null };

export const isField = (element) => FIELD_TAGS.has(element.tag);

export const isMultiple = (select) => select.attributes.has('multiple');

export function typeOf(element) {
  const type = element.attributes.get('type')?.toLowerCase();
  if (element.tag === 'input') return type || 'text';
  if (element.tag === 'button') return type === 'button' || type === 'reset' ? type : 'submit';
  if (element.tag !== 'select') return element.tag;
  return isMultiple(element) ? 'select-multiple' : 'select-one';
}

export const takesText = (element) =>
  element.tag === 'textarea' || (element.tag === 'input' && !UNTYPED_INPUTS.has(typeOf(element)));

export const isCheckable = (element) =>
  element.tag === 'input' && ['checkbox', 'radio'].includes(typeOf(element));

export function isDisabled(element) {
  if (!isField(element) && element.tag !== 'option') return false;
  return (
    element.attributes.has('disabled') ||
    Boolean(closestTag(element, 'fieldset')?.attributes.has('disabled'))
  );
}

export function selectedOption(select) {
  const options = elementsIn(select, 'option');
  if (isMultiple(select)) return options.find(isChecked) ?? null;
  if (select.selected === null || options.includes(select.selected)) return select.selected;
  return options.findLast((option) => option.attributes.has('selected')) ?? options[0] ?? null;
}

export function isChecked(element) {
  if (element.tag !== 'option') return element.checked ?? element.attributes.has('checked');
  const select = closestTag(element, 'select');
  if (!select || isMultiple(select)) return element.checked ?? element.attributes.has('selected');
  return selectedOption(select) === element;
}

/** Makes `option`, or with null none, the only one that is selected. */
export function choose(select, option) {
  for (const each of isMultiple(select) ? elementsIn(select, 'option') : [])
    each.checked = each === option;
  setState(select, { selected: option });
}

export function valueOf(element) {
  if (element.tag === 'select') {
    const option = selectedOption(element);
    return option ? valueOf(option) : '';
  }
  if (element.tag === 'textarea') return element.value ?? textOf(element);
  const value = element.value ?? element.attributes.get('value');
  if (element.tag === 'option') return value ?? textOf(element).trim();
  return value ?? (isCheckable(element) ? 'on' : '');
}

export const formOf = (element) => closestTag(element, 'form');

export const fieldsOf = (form) => elementsIn(form).filter(isField);

/** The radio buttons that share a name with `element`, itself included. */
export function groupOf(element) {
  const name = element.attributes.get('name');
  if (typeOf(element) !== 'radio' || !name || !element.connected) return [element];
  return elementsIn(formOf(element) ?? root, 'input').filter(
    (input) => typeOf(input) === 'radio' && input.attributes.get('name') === name,
  );
}

export function setChecked(element, checked) {
  for (const other of checked ? groupOf(element) : []) {
    if (other !== element && isChecked(other)) setState(other, { checked: false });
  }
  setState(element, { checked });
}

/** The names and values that a form would send. */
export function entriesOf(form) {
  return fieldsOf(form)
    .filter((field) => field.attributes.get('name') && !isDisabled(field))
    .filter((field) => !['button', 'submit', 'reset'].includes(typeOf(field)))
    .filter((field) => !isCheckable(field) || isChecked(field))
    .flatMap((field) => {
      const parts = field.tag === 'select' ? elementsIn(field, 'option').filter(isChecked) : [field];
      return parts.map((part) => [field.attributes.get('name'), valueOf(part)]);
    });
}
