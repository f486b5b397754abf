// The classes of forms and their fields.

import { addUnsupported } from '../../common/unsupported.js';
import { define, note } from '../../core.js';
import { Proxy, Reflect, defineProperty } from '../../intrinsics.js';
import { LIST_ENTRIES, create, expose, illegalConstructor, stateOf, states } from '../../web/idl.js';
import { addressAttribute, flagAttribute, numberAttribute, reflect, textAttribute } from './attributes.js';
import { resetForm, submitForm, validate } from './behavior.js';
import { HTMLElement } from './element.js';
import * as fields from './fields.js';
import { textAccessor } from './node.js';
import { classOf } from './tags.js';
import { closestTag, createElement, describeChange, elementsIn, quote, root, setState } from './tree.js';
import { CONSTRAINTS, brokenConstraint, willValidate } from './validity.js';
import { HTMLCollection, NodeList, defineAccessors, hasName, liveList, toNode, wrap } from './wrappers.js';

/** @typedef {import('./validity.js').Field} Field */

export class ValidityState {
  constructor() {
    illegalConstructor();
  }
}
expose(ValidityState, {});
defineAccessors(ValidityState, { valid: ({ field }) => !brokenConstraint(field) });
for (const [flag, [test]] of Object.entries(CONSTRAINTS))
  defineAccessors(ValidityState, { [flag]: ({ field }) => test(field) });

/** The fields of a form that share a name. */
export class RadioNodeList extends NodeList {}
expose(RadioNodeList, {});

/** @type {(list: {nodes: () => Field[]}) => Field[]} */
const radiosIn = (list) => list.nodes().filter((it) => fields.typeOf(it) === 'radio');
defineAccessors(RadioNodeList, {
  value: {
    get: (list) => radiosIn(list).filter(fields.isChecked).map(fields.valueOf).at(-1) ?? '',
    set(list, value) {
      const radio = radiosIn(list).find((it) => fields.valueOf(it) === `${value}`);
      if (radio) wrap(radio).checked = true;
    },
  },
});

/** @type {(form: Field, name: string) => object | null} */
function fieldNamed(form, name) {
  const find = () => fields.fieldsOf(form).filter((field) => hasName(field, name));
  const found = find();
  return found.length > 1 ? liveList(RadioNodeList, find) : wrap(found[0]);
}

class HTMLFormControlsCollection extends HTMLCollection {
  /** @param {unknown} name */
  namedItem(name) {
    return fieldNamed(stateOf(this).form, `${name}`);
  }
}
expose(HTMLFormControlsCollection, {});

/** @param {Field} form */
function elementsOf(form) {
  const list = liveList(HTMLFormControlsCollection, () => fields.fieldsOf(form));
  stateOf(list).form = form;
  return list;
}

/** @param {Field} field */
function labelsOf(field) {
  const id = field.attributes.get('id');
  return elementsIn(root, 'label').filter((label) =>
    label.attributes.has('for')
      ? label.attributes.get('for') === id
      : elementsIn(label).find(fields.isField) === field,
  );
}

/** @type {(element: Field, value: unknown) => void} */
function setValue(element, value) {
  const text = value === null ? '' : `${value}`;
  describeChange(`value = ${quote(text)}`);
  if (element.tag !== 'select') setState(element, { value: text, edited: false, typed: false });
  else {
    const option = elementsIn(element, 'option').find((it) => fields.valueOf(it) === text);
    fields.choose(element, option ?? null);
  }
}

for (const Class of ['button', 'input', 'select', 'textarea'].map(classOf)) {
  reflect(Class, textAttribute, 'name');
  reflect(Class, flagAttribute, 'disabled required');
  defineAccessors(Class, {
    type: { get: fields.typeOf, set: textAttribute('type').set },
    value: { get: fields.valueOf, set: setValue },
    form: (element) => wrap(fields.formOf(element)),
    labels: (field) => liveList(NodeList, () => labelsOf(field)),
    willValidate,
    validity: (field) => (field.validity ??= create(ValidityState, { field })),
    validationMessage: (field) =>
      (willValidate(field) && (field.customError || brokenConstraint(field)?.[1])) || '',
  });
  define(Class.prototype, {
    checkValidity() {
      return validate([stateOf(this)], false);
    },
    reportValidity() {
      return validate([stateOf(this)], true);
    },
    /** @param {unknown} message */
    setCustomValidity(message) {
      describeChange(`setCustomValidity(${quote(`${message}`)})`);
      setState(stateOf(this), { customError: `${message}` });
    },
  });
}

for (const Class of ['input', 'textarea'].map(classOf)) {
  reflect(Class, textAttribute, 'placeholder min max step pattern autocomplete');
  reflect(Class, flagAttribute, 'readOnly');
  defineAccessors(Class, {
    minLength: numberAttribute('minLength', -1),
    maxLength: numberAttribute('maxLength', -1),
  });
  addUnsupported(
    Class.prototype,
    'input.',
    'files selectionEnd selectionStart setRangeText showPicker stepDown stepUp valueAsDate',
  );
  define(Class.prototype, { select: HTMLElement.prototype.focus, setSelectionRange() {} });
}

defineAccessors(classOf('input'), {
  defaultValue: textAttribute('defaultValue', 'value'),
  defaultChecked: flagAttribute('defaultChecked', 'checked'),
  valueAsNumber: (element) => Number.parseFloat(fields.valueOf(element)),
  checked: {
    get: fields.isChecked,
    set(element, value) {
      describeChange(`checked = ${Boolean(value)}`);
      fields.setChecked(element, Boolean(value));
    },
  },
});

defineAccessors(classOf('select'), {
  options: (select) => liveList(HTMLCollection, () => elementsIn(select, 'option')),
  selectedOptions: (select) =>
    liveList(HTMLCollection, () => elementsIn(select, 'option').filter(fields.isChecked)),
  length: (select) => elementsIn(select, 'option').length,
  multiple: flagAttribute('multiple'),
  selectedIndex: {
    get: (select) => elementsIn(select, 'option').indexOf(fields.selectedOption(select)),
    set(select, index) {
      describeChange(`selectedIndex = ${Number(index)}`);
      fields.choose(select, elementsIn(select, 'option')[index] ?? null);
    },
  },
});

define(classOf('select').prototype, {
  /**
   * @param {HTMLElement} option
   * @param {any} before An option, or its index.
   */
  add(option, before = null) {
    const next = typeof before === 'number' ? this.options[before] : before;
    (next?.parentNode ?? this).insertBefore(option, next);
  },
});

defineAccessors(classOf('option'), {
  value: { get: fields.valueOf, set: textAttribute('value').set },
  text: textAccessor('text'),
  disabled: flagAttribute('disabled'),
  defaultSelected: flagAttribute('defaultSelected', 'selected'),
  index: (option) =>
    Math.max(elementsIn(closestTag(option, 'select') ?? option, 'option').indexOf(option), 0),
  selected: {
    get: fields.isChecked,
    set(option, value) {
      describeChange(`selected = ${Boolean(value)}`);
      const select = closestTag(option, 'select');
      if (!select || fields.isMultiple(select)) setState(option, { checked: Boolean(value) });
      else if (value) fields.choose(select, option);
      else if (fields.isChecked(option)) fields.choose(select, elementsIn(select, 'option')[0]);
    },
  },
});

const { prototype: formPrototype } = classOf('form');
reflect(classOf('form'), textAttribute, 'method name');
defineAccessors(classOf('form'), {
  action: addressAttribute('action'),
  noValidate: flagAttribute('noValidate'),
  elements: (form) => (form.controls ??= elementsOf(form)),
  length: (form) => fields.fieldsOf(form).length,
});
define(formPrototype, {
  submit: () => note('unsupported', 'form.submit'),
  [LIST_ENTRIES]() {
    return fields.entriesOf(stateOf(this));
  },
  requestSubmit(submitter = null) {
    submitForm(stateOf(this), submitter && toNode(submitter, 'requestSubmit'));
  },
  reset() {
    resetForm(stateOf(this));
  },
  checkValidity() {
    return validate(fields.fieldsOf(stateOf(this)), false);
  },
  reportValidity() {
    return validate(fields.fieldsOf(stateOf(this)), true);
  },
});

// A form has its fields as properties, by name and by number, and they hide its own.
/** @type {(wrapper: object, key: string | symbol) => object | null} */
function fieldAt(wrapper, key) {
  const form = states.get(wrapper);
  if (!form || typeof key !== 'string') return null;
  return /^\d+$/.test(key) ? wrap(fields.fieldsOf(form)[Number(key)]) : fieldNamed(form, key);
}

for (const key of Object.getOwnPropertyNames(formPrototype)) {
  if (key === 'constructor') continue;
  const { get, set, value } = Object.setPrototypeOf(
    Reflect.getOwnPropertyDescriptor(formPrototype, key),
    null,
  );
  defineProperty(formPrototype, key, {
    get() {
      return fieldAt(this, key) ?? value ?? get.call(this);
    },
    /** @param {unknown} given */
    set(given) {
      if (value) define(this, { [key]: given });
      else set?.call(this, given);
    },
  });
}
Object.setPrototypeOf(
  formPrototype,
  new Proxy(Object.create(HTMLElement.prototype), {
    get: (target, key, form) => fieldAt(form, key) ?? Reflect.get(target, key, form),
  }),
);

export function Option(text = '', value = undefined) {
  const option = wrap(createElement('option', value === undefined ? [] : [['value', `${value}`]]));
  option.text = text;
  return option;
}
Option.prototype = classOf('option').prototype;
