// What an object is called.

import { classOf, page } from '../engine/tracer/probe.js';

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
const { Error: PageError } = page;

export function isObject(value) {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

export function* prototypeChain(value) {
  for (let link = value; link !== null; link = getPrototypeOf(link)) yield link;
}

function isInstance(value, constructor) {
  try {
    return value instanceof constructor;
  } catch {
    return false;
  }
}

/** The function in an object's own `constructor` property, if it has one. */
export function ownConstructor(object) {
  const constructor = getOwnPropertyDescriptor(object, 'constructor')?.value;
  return typeof constructor === 'function' ? constructor : undefined;
}

/** The name of the nearest constructor of `value`, or null if it has none. */
export function constructorName(value) {
  for (const link of prototypeChain(value)) {
    const constructor = ownConstructor(link);
    if (constructor && constructor.name !== '' && isInstance(value, constructor)) {
      return String(constructor.name);
    }
    // Promise.prototype.constructor is an accessor, through which the tracer sees each `await`.
    const tag = getOwnPropertyDescriptor(link, Symbol.toStringTag)?.value;
    if (link !== value && tag === 'Promise') return tag;
  }
  return null;
}

export function isError(value) {
  if (classOf(value).endsWith('Error')) return true;
  for (const link of prototypeChain(getPrototypeOf(value))) {
    if (ownConstructor(link)?.name === 'Error') return true;
  }
  return false;
}

function hasWord(name, word) {
  const start = name.indexOf(word);
  return start >= 0 && /^($|\p{Lu})/u.test(name.slice(start + word.length));
}

/** Such as `Map(2)`, `Queue(3) [Set]` or `[Object: null prototype]`. */
export function title({ name, tag }, fallback, size = '') {
  const base = name === null ? `[${fallback}${size}: null prototype]` : name + size;
  return tag && !hasWord(name ?? fallback, tag) ? `${base} [${tag}]` : base;
}

export function classTitle(value, { name, tag }) {
  let text = `class ${(Object.hasOwn(value, 'name') && value.name) || '(anonymous)'}`;
  if (name !== 'Function' && name !== null) text += ` [${name}]`;
  if (tag && tag !== name) text += ` [${tag}]`;
  const parent = name === null ? '[null prototype]' : getPrototypeOf(value).name;
  return parent ? `[${text} extends ${parent}]` : `[${text}]`;
}

export function functionTitle(value, identity) {
  if (/^class\b(?!\s*\()[^]*\}$/.test(Function.prototype.toString.call(value))) {
    return classTitle(value, identity);
  }
  const { name, tag } = identity;
  const type = /^(Async)?(Generator)?Function$/.exec(tag || name)?.[0] ?? 'Function';
  let text = `[${type}${name === null ? ' (null prototype)' : ''}`;
  text += value.name === '' ? ' (anonymous)]' : `: ${String(value.name)}]`;
  if (name !== type && name !== null) text += ` ${name}`;
  return tag && tag !== name ? `${text} [${tag}]` : text;
}

/** The top of an error's stack: what Node.js prints above the `at` lines. */
export function errorTitle(error, identity) {
  const { value: stack } = getOwnPropertyDescriptor(error, 'stack') ?? {};
  const replaced = typeof stack === 'string' && stack !== '';
  let text = replaced ? stack.split('\n    at ')[0] : Error.prototype.toString.call(error);

  // A subclass that never set its `name` is still shown by its class.
  const name = String(error.name ?? identity.name);
  const isPlain = name.endsWith('Error') && text.startsWith(name);
  if (isPlain && /^($|[:\n])/.test(text.slice(name.length))) {
    const actual = title(identity, 'Error');
    text = (actual.includes(name) ? actual : `${actual} [${name}]`) + text.slice(name.length);
  }
  const hasNoFrames =
    typeof stack === 'string' ? !stack.includes('\n    at ') : PageError.stackTraceLimit === 0;
  return hasNoFrames ? `[${text}]` : text;
}
