// The classes of particular elements.

import { define, note, startWait } from '../../core.js';
import { Map, Proxy, Reflect } from '../../intrinsics.js';
import { fire } from '../../web/event-target.js';
import { LIST_ENTRIES, expose, stateOf } from '../../web/idl.js';
import { findRoute, SAMPLE_DELAY } from '../../web/routes.js';
import { refuse } from '../unsupported.js';
import { flagAttribute, numberAttribute, reflect, textAttribute } from './attributes.js';
import { resetForm, submitForm } from './behavior.js';
import { HTMLElement } from './element.js';
import * as fields from './fields.js';
import { contentOf } from './markup.js';
import { describeCall, textAccessor } from './node.js';
import {
  closestTag,
  createElement,
  describeChange,
  elementsIn,
  insert,
  onlyElements,
  quote,
  setState,
  watchers,
} from './tree.js';
import { HTMLCollection, classes, defineAccessors, liveList, wrap } from './wrappers.js';

const TAGS = {
  Anchor: 'a',
  Body: 'body',
  BR: 'br',
  Button: 'button',
  Canvas: 'canvas',
  Dialog: 'dialog',
  Div: 'div',
  Form: 'form',
  Head: 'head',
  Heading: 'h1 h2 h3 h4 h5 h6',
  Html: 'html',
  Image: 'img',
  Input: 'input',
  Label: 'label',
  LI: 'li',
  Link: 'link',
  Media: 'audio video',
  OList: 'ol',
  Option: 'option',
  Paragraph: 'p',
  Pre: 'pre',
  Progress: 'progress',
  Script: 'script',
  Select: 'select',
  Span: 'span',
  Style: 'style',
  Table: 'table',
  TableCell: 'td th',
  TableRow: 'tr',
  TableSection: 'tbody tfoot thead',
  Template: 'template',
  TextArea: 'textarea',
  UList: 'ul',
};

/** The classes by their global names. */
export const tagClasses = {};

for (const kind of Object.keys(TAGS)) {
  const name = `HTML${kind}Element`;
  const { [name]: Class } = { [name]: class extends HTMLElement {} };
  expose(Class, {});
  tagClasses[name] = Class;
  for (const tag of TAGS[kind].split(' ')) classes.set(tag, Class);
}

const classOf = (tag) => classes.get(tag);

function choose(select, option) {
  if (select) setState(select, { selected: option ?? null });
}

function setValue(element, value) {
  const text = value === null ? '' : `${value}`;
  describeChange(`value = ${quote(text)}`);
  if (element.tag !== 'select') setState(element, { value: text, edited: false });
  else
    choose(
      element,
      elementsIn(element, 'option').find((it) => fields.valueOf(it) === text),
    );
}

for (const Class of ['button', 'input', 'select', 'textarea'].map(classOf)) {
  reflect(Class, textAttribute, 'name');
  reflect(Class, flagAttribute, 'disabled required');
  defineAccessors(Class, {
    type: { get: fields.typeOf, set: textAttribute('type').set },
    value: { get: fields.valueOf, set: setValue },
    form: (element) => wrap(fields.formOf(element)),
  });
  define(Class.prototype, {
    checkValidity() {
      return fields.isValid(stateOf(this));
    },
  });
}

for (const Class of ['input', 'textarea'].map(classOf)) {
  reflect(Class, textAttribute, 'placeholder min max step');
  reflect(Class, flagAttribute, 'readOnly');
  defineAccessors(Class, { maxLength: numberAttribute('maxLength', -1) });
  define(Class.prototype, { select: HTMLElement.prototype.focus, setSelectionRange() {} });
}

defineAccessors(classOf('input'), {
  defaultValue: textAttribute('defaultValue', 'value'),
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
  selectedIndex: {
    get: (select) => elementsIn(select, 'option').indexOf(fields.selectedOption(select)),
    set(select, index) {
      describeChange(`selectedIndex = ${Number(index)}`);
      choose(select, elementsIn(select, 'option')[index]);
    },
  },
});

define(classOf('select').prototype, {
  add(option, before = null) {
    const next = typeof before === 'number' ? this.options[before] : before;
    (next?.parentNode ?? this).insertBefore(option, next);
  },
});

defineAccessors(classOf('option'), {
  value: { get: fields.valueOf, set: textAttribute('value').set },
  text: textAccessor('text'),
  selected: {
    get: fields.isChecked,
    set(option, value) {
      describeChange(`selected = ${Boolean(value)}`);
      if (value) choose(closestTag(option, 'select'), option);
    },
  },
});

const { prototype: formPrototype } = classOf('form');
reflect(classOf('form'), textAttribute, 'action method');
defineAccessors(classOf('form'), {
  elements: (form) => liveList(HTMLCollection, () => fields.fieldsOf(form)),
});
define(formPrototype, {
  submit: () => note('unsupported', 'form.submit'),
  [LIST_ENTRIES]() {
    return fields.entriesOf(stateOf(this));
  },
  requestSubmit() {
    submitForm(stateOf(this), null);
  },
  reset() {
    resetForm(stateOf(this));
  },
  checkValidity() {
    return fields.fieldsOf(stateOf(this)).every(fields.isValid);
  },
});
// A form has its fields as properties, by name.
Object.setPrototypeOf(
  formPrototype,
  new Proxy(Object.create(HTMLElement.prototype), {
    get(target, key, form) {
      if (key in target || typeof key !== 'string' || form === formPrototype)
        return Reflect.get(target, key, form);
      return form.elements.namedItem(key) ?? undefined;
    },
  }),
);

defineAccessors(classOf('progress'), {
  value: numberAttribute('value', 0),
  max: numberAttribute('max', 1),
});
defineAccessors(classOf('label'), { htmlFor: textAttribute('htmlFor', 'for') });
defineAccessors(classOf('template'), { content: (template) => wrap(contentOf(template)) });
defineAccessors(classOf('img'), {
  width: numberAttribute('width', 0),
  height: numberAttribute('height', 0),
});
reflect(classOf('a'), textAttribute, 'href target');
reflect(classOf('img'), textAttribute, 'src alt');
reflect(classOf('link'), textAttribute, 'href rel');
reflect(classOf('script'), textAttribute, 'src type');
function addPart(parent, tag, index = -1) {
  const part = createElement(tag);
  insert(parent, describeCall('append', [part]), onlyElements(parent.children)[index]);
  return part;
}

for (const tag of ['table', 'tbody']) {
  defineAccessors(classOf(tag), {
    rows: (node) => liveList(HTMLCollection, () => elementsIn(node, 'tr')),
  });
  define(classOf(tag).prototype, {
    insertRow(index) {
      const node = stateOf(this);
      const section =
        tag === 'table'
          ? (elementsIn(node, 'tr').at(-1)?.parent ??
            elementsIn(node, 'tbody').at(-1) ??
            addPart(node, 'tbody'))
          : node;
      return wrap(addPart(section, 'tr', index));
    },
  });
}
defineAccessors(classOf('tr'), { cells: (row) => wrap(row).children });
define(classOf('tr').prototype, {
  insertCell(index) {
    return wrap(addPart(stateOf(this), 'td', index));
  },
});

define(classOf('canvas').prototype, { getContext: () => refuse('canvas.getContext') });
define(classOf('dialog').prototype, {
  show: () => refuse('dialog.show'),
  showModal: () => refuse('dialog.showModal'),
});
define(classOf('input').prototype, { setCustomValidity: () => refuse('setCustomValidity') });
define(classOf('video').prototype, { play: () => refuse('HTMLMediaElement.play') });

export function Image() {
  return wrap(createElement('img'));
}
Image.prototype = classOf('img').prototype;

export function Option(text = '', value = undefined) {
  const option = wrap(createElement('option', value === undefined ? [] : [['value', `${value}`]]));
  option.text = text;
  return option;
}
Option.prototype = classOf('option').prototype;

const ADDRESSES = new Map([
  ['img', 'src'],
  ['script', 'src'],
  ['link', 'href'],
]);

// An image, a script or a style sheet takes its time and reports, but its content is not used.
function loadResource(element) {
  const url = element.attributes.get(ADDRESSES.get(element.tag));
  if (!url || url === element.requested || (element.tag !== 'img' && !element.connected)) return;
  element.requested = url;
  const { status, delay } = findRoute(url) ?? { status: 200, delay: SAMPLE_DELAY };
  function run() {
    if (element.requested === url)
      fire(wrap(element), status >= 200 && status < 300 ? 'load' : 'error');
  }
  startWait({ origin: 'network', label: `GET ${url}`, detail: `<${element.tag}>`, run }, delay);
}

watchers.moved.push((element) => {
  if (ADDRESSES.has(element.tag)) loadResource(element);
  if (element.tag === 'script' && element.connected && element.children.length > 0) {
    note('unsupported', '<script>');
  }
});
watchers.mutated.push((element, { attributeName }) => {
  if (attributeName && attributeName === ADDRESSES.get(element.tag)) loadResource(element);
});
