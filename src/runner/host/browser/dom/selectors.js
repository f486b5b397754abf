// CSS selectors. A selector is a list of compounds, each with its tests and the combinator before it.

import { Map } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { splitOutside } from '../css/syntax.js';
import { focus, isChecked, isDisabled, isField } from './fields.js';
import {
  COMMENT,
  ELEMENT,
  classesOf,
  contains,
  elementsIn,
  findById,
  onlyElements,
  root,
  siblingOf,
  tree,
} from './tree.js';
import { isValid, willValidate } from './validity.js';

const NAME = String.raw`(?:--|-?(?:[a-z_\u0080-\uffff]|\\.))(?:[\w\u0080-\uffff-]|\\.)*`;
const SIMPLE = new RegExp(
  String.raw`([#.]|::?)?(${NAME})(\()?|\*|` +
    String.raw`\[\s*(${NAME})\s*(?:([~|^$*]?=)\s*(?:"([^"]*)"|'([^']*)'|(${NAME}))\s*(i)?\s*)?\]`,
  'iy',
);
const COMBINATOR = /\s*([>+~])\s*|\s+/y;
const WEIGHTS = { id: 1e6, class: 1e3, tag: 1 };

const ATTRIBUTE_TESTS = {
  '=': (value, wanted) => value === wanted,
  '~=': (value, wanted) => value.split(/\s+/).includes(wanted),
  '|=': (value, wanted) => value === wanted || value.startsWith(`${wanted}-`),
  '^=': (value, wanted) => wanted !== '' && value.startsWith(wanted),
  '$=': (value, wanted) => wanted !== '' && value.endsWith(wanted),
  '*=': (value, wanted) => wanted !== '' && value.includes(wanted),
};

const never = () => false;
const STATE_TESTS = {
  active: never,
  checked: isChecked,
  disabled: isDisabled,
  empty: (element) => element.children.every((child) => child.type === COMMENT),
  enabled: (element) => isField(element) && !isDisabled(element),
  focus: (element) => element === focus.element,
  'focus-visible': (element) => element === focus.element,
  'focus-within': (element) => contains(element, focus.element),
  hover: never,
  invalid: (element) => !isValid(element),
  link: (element) => element.tag === 'a' && element.attributes.has('href'),
  required: (element) => element.attributes.has('required'),
  root: (element) => element.parent === root,
  scope: (element, scope) => element === scope || (scope === root && element.parent === root),
  target: never,
  valid: (element) => willValidate(element) && isValid(element),
  visited: never,
};

class InvalidSelector extends Error {}

// Kept until the tree changes, or testing each item of a list would take quadratic time.
function ranksAmong(parent, tag) {
  if (parent.ranked?.version !== tree.version)
    parent.ranked = { version: tree.version, byTag: new Map() };
  const { byTag } = parent.ranked;
  if (!byTag.has(tag)) {
    const ranks = new Map();
    for (const element of onlyElements(parent.children, tag)) ranks.set(element, ranks.size);
    byTag.set(tag, ranks);
  }
  return byTag.get(tag);
}

function nthTest(formula, fromEnd, ofType) {
  const text = formula
    .replace(/\s/g, '')
    .replace(/^odd$/i, '2n+1')
    .replace(/^even$/i, '2n');
  const match = /^(?:([+-]?)(\d*)n)?([+-]?\d+)?$/i.exec(text);
  if (!match?.[0]) throw new InvalidSelector();
  const step = match[1] === undefined ? 0 : Number(match[1] + (match[2] || '1'));
  const offset = Number(match[3] ?? 0);
  return (element) => {
    const ranks = ranksAmong(
      element.parent ?? { children: [element] },
      ofType ? element.tag : undefined,
    );
    const distance = (fromEnd ? ranks.size - ranks.get(element) : ranks.get(element) + 1) - offset;
    return step === 0 ? distance === 0 : distance % step === 0 && distance / step >= 0;
  };
}

function functionTest(name, argument) {
  const nth = /^nth-(last-)?(child|of-type)$/.exec(name);
  if (nth) return nthTest(argument, Boolean(nth[1]), nth[2] === 'of-type');
  if (name === 'has') {
    const list = splitOutside(argument, ',').map((text) => parseSelector(`:scope ${text}`));
    return (element) =>
      elementsIn(element.parent ?? element).some((it) => matchesAny(it, list, element));
  }
  if (!['not', 'is', 'where'].includes(name)) throw new InvalidSelector();
  const list = splitOutside(argument, ',').map(parseSelector);
  return (element, scope) => matchesAny(element, list, scope) !== (name === 'not');
}

function pseudoTest(name) {
  const edge = /^(first|last|only)-(child|of-type)$/.exec(name);
  if (edge) {
    const [first, last] = [false, true].map((fromEnd) =>
      nthTest('1', fromEnd, edge[2] === 'of-type'),
    );
    return { first, last, only: (element) => first(element) && last(element) }[edge[1]];
  }
  if (name === 'before' || name === 'after') return never;
  if (!Object.hasOwn(STATE_TESTS, name)) throw new InvalidSelector();
  return STATE_TESTS[name];
}

function attributeTest(name, operator, wanted, anyCase) {
  const fold = (text) => (anyCase ? text.toLowerCase() : text);
  return ({ attributes }) =>
    attributes.has(name) &&
    (!operator || ATTRIBUTE_TESTS[operator](fold(attributes.get(name)), fold(wanted)));
}

// The text up to the parenthesis that closes the one just read.
function readArgument(reader) {
  const start = reader.at;
  for (let depth = 1; depth > 0; reader.at++) {
    if (reader.at === reader.text.length) throw new InvalidSelector();
    depth += { '(': 1, ')': -1 }[reader.text[reader.at]] ?? 0;
  }
  return reader.text.slice(start, reader.at - 1);
}

function read(reader, pattern) {
  pattern.lastIndex = reader.at;
  const match = pattern.exec(reader.text);
  if (match) reader.at = pattern.lastIndex;
  return match;
}

function simpleTest(reader, match) {
  const [, mark, written, opens, attribute, operator, ...rest] = match;
  if (attribute) {
    const wanted = rest[0] ?? rest[1] ?? rest[2];
    return [attributeTest(attribute.toLowerCase(), operator, wanted, rest[3]), WEIGHTS.class];
  }
  if (!written) return [() => true, 0];
  const name = written.replace(/\\(.)/g, '$1');
  const lower = name.toLowerCase();
  if (mark === ':') {
    return [opens ? functionTest(lower, readArgument(reader)) : pseudoTest(lower), WEIGHTS.class];
  }
  if (opens) throw new InvalidSelector();
  if (mark === '#') return [(element) => element.attributes.get('id') === name, WEIGHTS.id];
  if (mark === '.') return [(element) => classesOf(element).includes(name), WEIGHTS.class];
  return [mark === '::' ? never : (element) => element.tag === lower, WEIGHTS.tag];
}

function parseSelector(text) {
  const reader = { text, at: 0 };
  const selector = { compounds: [], specificity: 0 };
  for (let combinator = ''; ;) {
    const tests = [];
    for (let match; (match = read(reader, SIMPLE));) {
      const [test, weight] = simpleTest(reader, match);
      tests.push(test);
      selector.specificity += weight;
    }
    if (tests.length === 0) throw new InvalidSelector();
    selector.compounds.push({ tests, combinator });
    if (reader.at === text.length) return selector;
    const match = read(reader, COMBINATOR);
    if (!match) throw new InvalidSelector();
    combinator = match[1] ?? ' ';
  }
}

function matchesFrom(element, compounds, index, scope) {
  const { tests, combinator } = compounds[index];
  for (const test of tests) if (!test(element, scope)) return false;
  if (index === 0) return true;

  const upward = combinator === ' ' || combinator === '>';
  for (let at = element; ;) {
    at = upward ? at.parent : siblingOf(at, -1, ELEMENT);
    if (at?.type !== ELEMENT) return false;
    if (matchesFrom(at, compounds, index - 1, scope)) return true;
    if (combinator === '>' || combinator === '+') return false;
  }
}

export function matchesAny(element, list, scope) {
  for (const { compounds } of list) {
    if (matchesFrom(element, compounds, compounds.length - 1, scope)) return true;
  }
  return false;
}

const parsed = new Map();

/** The selectors in `text`, or null if it is not valid. */
export function tryParse(text) {
  try {
    if (!parsed.has(text)) parsed.set(text, splitOutside(text, ',').map(parseSelector));
    return parsed.get(text);
  } catch (error) {
    if (error instanceof InvalidSelector) return null;
    throw error;
  }
}

export function parseOrThrow(text) {
  const list = tryParse(`${text}`);
  if (!list) throw new DOMException(`'${text}' is not a valid selector.`, 'SyntaxError');
  return list;
}

export function selectAll(scope, text) {
  const list = parseOrThrow(text);
  return elementsIn(scope).filter((element) => matchesAny(element, list, scope));
}

export function selectFirst(scope, text) {
  const list = parseOrThrow(text);
  if (scope === root && /^#[\w-]+$/.test(text)) return findById(text.slice(1));
  return elementsIn(scope).find((element) => matchesAny(element, list, scope)) ?? null;
}
