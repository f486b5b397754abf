// Node.js's `util.inspect`: the walk through a value.

import { classOf, proxyTarget } from '../engine/tracer/probe.js';
import { constructorName, isObject, title } from './identity.js';
import { fitsOnLine, groupInRows, huggingBrackets, onManyLines, onOneLine } from './layout.js';
import { shapeOf } from './shapes.js';
import { spellKey, spellPrimitive } from './text.js';

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');
const DEFAULTS = {
  showHidden: false,
  depth: 2,
  customInspect: true,
  maxArrayLength: 100,
  maxStringLength: 10000,
  breakLength: 80,
  compact: 3,
  sorted: false,
  getters: false,
  numericSeparator: false,
};
const UNLIMITED_IF_NULL = ['depth', 'maxArrayLength', 'maxStringLength'];
// Room that Node.js leaves for whatever stands before a value on its line.
const LINE_MARGIN = 10;

function completeOptions(given) {
  const options = { ...DEFAULTS };
  for (const key of isObject(given) ? Object.keys(DEFAULTS) : []) {
    if (given[key] !== undefined) options[key] = given[key];
  }
  for (const key of UNLIMITED_IF_NULL) options[key] ??= Infinity;
  options.maxArrayLength = Math.max(options.maxArrayLength, 0);
  return options;
}

/** The object behind any proxies, so that no trap runs. Null if one was revoked. */
export function unwrap(value) {
  let object = value;
  while (object !== null && classOf(object) === 'Proxy') {
    const target = proxyTarget(object);
    if (target === undefined) break;
    object = target;
  }
  return object;
}

function identify(value) {
  const parent = Object.getPrototypeOf(value);
  const name =
    constructorName(value) ??
    (parent && `${classOf(value)} <${inspect(parent, { depth: -1, customInspect: false })}>`);
  const tag = value[Symbol.toStringTag];
  const isListed = Object.prototype.propertyIsEnumerable.call(value, Symbol.toStringTag);
  return { name, tag: typeof tag === 'string' && !isListed && tag !== name ? tag : '' };
}

class Printer {
  constructor(options) {
    this.options = options;
    this.indent = 0;
    this.ancestors = [];
    this.cycles = new Map();
    // The level of the object opened last, which tells how deep the one being closed went.
    this.lastLevel = 0;
  }

  value(value) {
    if (!isObject(value)) return spellPrimitive(value, this.options, this.indent);
    const object = unwrap(value);
    if (object === null) return '<Revoked Proxy>';

    const custom = this.options.customInspect && object[CUSTOM];
    if (typeof custom === 'function' && value.constructor?.prototype !== value) {
      const result = this.callCustom(custom, value);
      if (typeof result !== 'object') return String(result).replaceAll('\n', this.newline());
      if (result !== value) return this.value(result);
    }

    if (!this.ancestors.includes(object)) return this.object(object);
    if (!this.cycles.has(object)) this.cycles.set(object, this.cycles.size + 1);
    return `[Circular *${this.cycles.get(object)}]`;
  }

  child(value, indent = 2) {
    this.indent += indent;
    const text = this.value(value);
    this.indent -= indent;
    return text;
  }

  newline() {
    return `\n${' '.repeat(this.indent)}`;
  }

  callCustom(custom, value) {
    const depth = this.options.depth - this.ancestors.length;
    const options = { __proto__: null, ...this.options, depth, stylize: (text) => text };
    return Reflect.apply(custom, value, [depth, options, inspect]);
  }

  object(object) {
    const identity = identify(object);
    const shape = shapeOf(object, identity, this);
    const { base, prefix, isList, items, keys } = shape;
    const [bracket, close] = isList ? '[]' : '{}';
    const open = (base ?? prefix) ? `${base ?? prefix} ${bracket}` : bracket;
    const hasItems = isList ? object.length > 0 : Boolean(items);
    if (!hasItems && keys.length === 0) return base ?? open + close;

    const level = this.ancestors.length;
    if (level > this.options.depth) {
      if (shape.isLeaf) return base;
      const name = title(identity, classOf(object));
      return identity.name === null ? name : `[${name}]`;
    }

    this.ancestors.push(object);
    this.lastLevel = level;
    const entries = this.entries(object, shape);
    this.ancestors.pop();

    const mark = this.cycles.has(object) ? `<ref *${this.cycles.get(object)}> ` : '';
    return this.arrange(object, shape, mark + open, entries, close);
  }

  entries(object, { items, keys, isList }) {
    const listed = items ? items() : [];
    const properties = keys.map((key) => this.property(object, key));
    const { sorted } = this.options;
    if (!sorted) return [...listed, ...properties];
    const order = sorted === true ? undefined : sorted;
    return isList ? [...listed, ...properties.sort(order)] : [...listed, ...properties].sort(order);
  }

  property(object, key) {
    const { enumerable } = Reflect.getOwnPropertyDescriptor(object, key) ?? {};
    const hugs = this.options.compact === true;
    const text = this.propertyValue(object, key, hugs ? 3 : 2);
    const gap = hugs && text.length > this.options.breakLength ? `${this.newline()}   ` : ' ';
    return `${spellKey(key, enumerable)}:${gap}${text}`;
  }

  propertyValue(object, key, indent = 2) {
    const { value, get, set } = Reflect.getOwnPropertyDescriptor(object, key) ?? {};
    if (!get) return set ? '[Setter]' : this.child(value, indent);

    const label = set ? 'Getter/Setter' : 'Getter';
    const { getters } = this.options;
    if (getters !== true && getters !== (set ? 'set' : 'get')) return `[${label}]`;
    try {
      const result = Reflect.apply(get, object, []);
      const text = this.child(result);
      return isObject(result) ? `[${label}] ${text}` : `[${label}: ${text}]`;
    } catch (error) {
      return `[${label}: <Inspection threw (${this.child(error)})>]`;
    }
  }

  arrange(object, { base, isList }, open, entries, close) {
    const { options, indent } = this;
    const { compact } = options;
    if (compact === true) {
      return fitsOnLine(entries, 0, options)
        ? onOneLine(open, entries, close)
        : huggingBrackets(open, entries, close, indent);
    }
    if (!(compact >= 1)) return onManyLines(open, entries, close, indent);

    const isNumber = (_, i) => ['number', 'bigint'].includes(typeof ownValue(object, i));
    const rows = isList ? groupInRows(entries, entries.every(isNumber), options, indent) : entries;
    const isShallow = this.lastLevel - this.ancestors.length < compact;
    const used = entries.length + indent + open.length + LINE_MARGIN - (base ? 1 : 0);
    const isSingle = rows === entries && isShallow && fitsOnLine(entries, used, options);
    const line = isSingle && onOneLine(open, entries, close);
    return line && !line.includes('\n') ? line : onManyLines(open, rows, close, indent);
  }
}

function ownValue(object, key) {
  return Reflect.getOwnPropertyDescriptor(object, key)?.value;
}

/** Takes the options of Node.js but `colors` and `showProxy`. */
export function inspect(value, options) {
  return new Printer(completeOptions(options)).value(value);
}
