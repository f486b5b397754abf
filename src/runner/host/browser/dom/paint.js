// Describes the page for the Page tab, with the fields that docs/trace.md gives.

import { sharedNumber } from '../../core.js';
import { toVector } from '../css/values.js';
import { cascade } from './cascade.js';
import * as fields from './fields.js';
import { flushStyle, motionsOf } from './motion.js';
import { ELEMENT, TEXT, elementsIn, nameOf, onlyElements, root, textOf } from './tree.js';

const MAX_ELEMENTS = sharedNumber('PAGE_MAX_ELEMENTS');
const MAX_TEXT = sharedNumber('PAGE_MAX_TEXT');
const NUMERIC = [
  ...[
    'opacity',
    'transform',
    'color',
    'background-color',
    'border-color',
    'border-width',
    'border-radius',
  ],
  ...['width', 'height', 'left', 'top', 'font-size', 'margin-left', 'margin-top', 'margin-bottom'],
  ...['padding-left', 'padding-top'],
];
const TRAITS = {
  bold: ['font-weight', /bold|[6-9]00/],
  italic: ['font-style', /italic/],
  monospace: ['font-family', /mono/],
  underline: ['text-decoration', /underline/],
  struck: ['text-decoration', /line-through/],
  centered: ['text-align', /center/],
  invisible: ['visibility', /hidden/],
};

const shorten = (text) => (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text);
const collapse = (text) => shorten(text).replace(/[ \t\r\n]+/g, ' ');

function describeStyle(element, style) {
  const values = {};
  for (const name of NUMERIC) {
    const isOffset = name === 'left' || name === 'top';
    if (style[name] === undefined || (isOffset && (style.position ?? 'static') === 'static'))
      continue;
    values[name] = toVector(name, style[name]) ?? undefined;
  }
  const traits = Object.keys(TRAITS).filter((trait) =>
    TRAITS[trait][1].test(style[TRAITS[trait][0]]),
  );
  const motions = motionsOf(element);
  return { values, traits, motions: motions.length > 0 ? motions : undefined };
}

// What a screen reader should call a field.
function captionOf(field) {
  const { attributes, parent } = field;
  const id = attributes.get('id');
  const label =
    parent.tag === 'label'
      ? parent
      : elementsIn(root, 'label').find((it) => id && it.attributes.get('for') === id);
  return attributes.get('aria-label') ?? (label && collapse(textOf(label)).trim());
}

function describeField(field) {
  const type = fields.typeOf(field);
  const common = { disabled: fields.isDisabled(field), caption: captionOf(field) };
  if (fields.isCheckable(field))
    return { ...common, control: type, checked: fields.isChecked(field) };
  if (fields.takesText(field)) {
    const control = type === 'password' ? type : 'field';
    return {
      ...common,
      control,
      text: shorten(fields.valueOf(field)),
      placeholder: field.attributes.get('placeholder'),
    };
  }
  if (field.tag !== 'select') {
    const text = field.tag === 'button' ? textOf(field) : fields.valueOf(field) || type;
    return { ...common, control: 'button', text: collapse(text).trim() };
  }
  const options = elementsIn(field, 'option').slice(0, MAX_ELEMENTS);
  return {
    ...common,
    control: 'select',
    options: options.map((option) => [option.number, collapse(textOf(option)).trim()]),
    selected: options.indexOf(fields.selectedOption(field)),
  };
}

function describeControl(element) {
  const { tag, attributes } = element;
  if (fields.isField(element)) return describeField(element);
  if (tag === 'img')
    return { control: 'image', text: attributes.get('alt') || attributes.get('src') };
  if (tag !== 'progress') return undefined;
  return {
    control: 'progress',
    fraction: attributes.get('value') / (attributes.get('max') ?? 1) || 0,
  };
}

const isBlock = (display) => !/^(inline|table-cell)/.test(display);

function markerOf(item, style) {
  if (/none/.test(style['list-style-type'] ?? style['list-style'])) return [];
  return [
    item.parent.tag === 'ol'
      ? `${onlyElements(item.parent.children, 'li').indexOf(item) + 1}. `
      : '• ',
  ];
}

// Spaces count only between things on one line.
function trimLines(parts, inBlock) {
  const breaksAt = (index) => (parts[index] === undefined ? inBlock : Boolean(parts[index].block));
  return parts
    .map((part, index) => {
      if (typeof part !== 'string') return part;
      const text = breaksAt(index - 1) ? part.replace(/^ /, '') : part;
      return breaksAt(index + 1) ? text.replace(/ $/, '') : text;
    })
    .filter((part) => part !== '');
}

function describeChildren(element, style, budget) {
  const parts = style.display === 'list-item' ? markerOf(element, style) : [];
  const keepsSpaces = /^pre/.test(style['white-space']);
  const isRow = /flex|table-row/.test(style.display) && !/column/.test(style['flex-direction']);
  const isFolded = element.tag === 'details' && !element.attributes.has('open');
  for (const child of element.children) {
    if (budget.left <= 0) {
      budget.cut = true;
      break;
    }
    if (child.type === TEXT && !isFolded) {
      const before = typeof parts.at(-1) === 'string' ? parts.pop() : '';
      parts.push((keepsSpaces ? shorten : collapse)(before + child.data));
    } else if (child.type === ELEMENT && cascade(child).display !== 'none') {
      const painted = describe(child, budget);
      parts.push(isRow ? { ...painted, block: false } : painted);
    }
  }
  return keepsSpaces ? parts : trimLines(parts, style.display !== 'inline');
}

const invitesClicks = ({ tag, attributes }) =>
  ['a', 'body', 'li', 'summary'].includes(tag) ||
  ['id', 'onclick', 'tabindex'].some((name) => attributes.has(name));

// An element keeps its description, with the count of elements in it, until it changes.
function describe(element, budget) {
  if (element.painted && element.painted.size <= budget.left) {
    budget.left -= element.painted.size;
    return element.painted.description;
  }
  const before = budget.left--;
  const style = cascade(element);
  const control = describeControl(element);
  const description = {
    node: element.number,
    name: nameOf(element),
    block: element.tag === 'br' || isBlock(style.display),
    focusable: !control && invitesClicks(element),
    ...describeStyle(element, style),
    ...(control ?? { children: describeChildren(element, style, budget) }),
  };
  if (!budget.cut) element.painted = { description, size: before - budget.left };
  return description;
}

export function paint(body) {
  flushStyle();
  const budget = { left: MAX_ELEMENTS, cut: false };
  const isShown = Boolean(body?.connected) && cascade(body).display !== 'none';
  return { body: isShown ? describe(body, budget) : undefined, cut: budget.cut };
}
