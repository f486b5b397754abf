// The classes of particular elements.

import { addUnsupported } from '../../common/unsupported.js';
import { cancel, define, enqueue } from '../../core.js';
import { defineProperty } from '../../intrinsics.js';
import { fire, getHandler, setHandler } from '../../web/event-target.js';
import { expose, stateOf } from '../../web/idl.js';
import { BODY_EVENT_TYPES } from '../event-types.js';
import { TAGS } from '../tag-names.js';
import { ToggleEvent } from '../ui-events.js';
import { addressAttribute, addressIn, flagAttribute, numberAttribute, reflect, textAttribute } from './attributes.js';
import { HTMLElement } from './element.js';
import { contentOf } from './markup.js';
import { describeCall, textAccessor } from './node.js';
import { createElement, elementsIn, insert, onlyElements, watchers } from './tree.js';
import { HTMLCollection, classes, defineAccessors, liveList, wrap } from './wrappers.js';

/** The classes by their global names. */
export const tagClasses = {};

for (const kind of Object.keys(TAGS)) {
  const name = `HTML${kind}Element`;
  const { [name]: Class } = { [name]: class extends HTMLElement {} };
  expose(Class, {});
  tagClasses[name] = Class;
  for (const tag of TAGS[kind].split(' ')) classes.set(tag, Class);
}

export const classOf = (tag) => classes.get(tag);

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
for (const tag of ['a', 'link']) {
  reflect(classOf(tag), addressAttribute, 'href');
  reflect(classOf(tag), textAttribute, 'target rel');
}
for (const tag of ['img', 'script']) reflect(classOf(tag), addressAttribute, 'src');
reflect(classOf('img'), textAttribute, 'alt loading name');
reflect(classOf('script'), textAttribute, 'type');
reflect(classOf('details'), flagAttribute, 'open');
reflect(classOf('fieldset'), flagAttribute, 'disabled');
defineAccessors(classOf('output'), { value: textAccessor('value') });

for (const part of 'origin protocol host hostname port pathname search hash'.split(' ')) {
  defineAccessors(classOf('a'), {
    [part]: {
      get: (link) => addressIn(link, 'href')?.[part] ?? '',
      set(link, value) {
        const address = addressIn(link, 'href');
        if (address) wrap(link).href = Object.assign(address, { [part]: value });
      },
    },
  });
}
define(classOf('a').prototype, {
  toString() {
    return this.href;
  },
});

for (const type of BODY_EVENT_TYPES) {
  defineProperty(classOf('body').prototype, `on${type}`, {
    get: () => getHandler(globalThis, type),
    set: (callback) => setHandler(globalThis, type, callback),
    configurable: true,
  });
}

// Changes that come before the task runs are told by one event.
watchers.mutated.push((details, { attributeName, oldValue }) => {
  if (attributeName !== 'open' || details.tag !== 'details') return;
  const isOpen = details.attributes.has('open');
  if (isOpen === (oldValue !== null)) return;
  const [before, newState] = isOpen ? ['closed', 'open'] : ['open', 'closed'];
  const oldState = details.toggling?.oldState ?? before;
  if (details.toggling) cancel(details.toggling.box);
  function run() {
    details.toggling = undefined;
    fire(wrap(details), 'toggle', { oldState, newState }, ToggleEvent);
  }
  const box = enqueue('task', { origin: 'event', label: 'toggle', detail: 'toggle', run });
  details.toggling = { oldState, box };
});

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

addUnsupported(classOf('canvas').prototype, 'canvas.', 'getContext toBlob toDataURL');
addUnsupported(classOf('dialog').prototype, 'dialog.', 'close show showModal');
addUnsupported(classOf('iframe').prototype, 'iframe.', 'contentDocument contentWindow');
addUnsupported(classOf('table').prototype, 'table.', 'createTBody createTHead deleteRow tBodies');
for (const tag of ['audio', 'video'])
  addUnsupported(classOf(tag).prototype, 'HTMLMediaElement.', 'canPlayType load pause play');
