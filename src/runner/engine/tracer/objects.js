// Records what is inside the objects that variables hold, as it changes. Like a preview, it never
// runs a getter, a proxy trap or any other code.

import { record } from './loop.js';
import { preview, previewInside } from './preview.js';
import { isObject, mirror, page, peek, unmirror } from './probe.js';
import { programs, programsAt } from './program.js';
import { newId } from './stack.js';
import { shorten } from './text.js';

// At one step, from the innermost variable outward and then level by level.
const MAX_OBJECTS = 50;
const MAX_ENTRIES = 30;
// Listing an object's keys takes as long as it has keys, so a larger one is listed only once.
const MAX_KEYS = 500;
const MAX_READS = 60_000;

const ACCESSOR = Symbol('accessor');
const nextOfMap = Object.getPrototypeOf(new Map().entries()).next;
const nextOfSet = Object.getPrototypeOf(new Set().values()).next;

/**
 * @typedef {any} Mirror A `Debugger.Object`, or a primitive.
 * @typedef {{keys: Mirror[], values: Mirror[], total: number}} Contents
 * @typedef {object} Known
 * @property {number} id
 * @property {((object: Mirror) => Contents | undefined) | undefined} read
 * @property {number} visit The last one that reached it.
 * @property {unknown[] | undefined} marks What its last record was made from, while that holds.
 */

/** @type {Set<Known>} */
const recorded = new Set();
let visit = 0;
let reads = 0;

/** What reading the objects has cost so far. */
export const countObjectReads = () => reads;

/** @param {PropertyDescriptor} descriptor */
const valueIn = (descriptor) => ('value' in descriptor ? descriptor.value : ACCESSOR);

/** @param {Mirror} array @returns {Contents} */
function readArray(array) {
  const length = peek(array, 'length');
  /** @type {Contents} */
  const contents = { keys: [], values: [], total: length };
  for (let i = 0; i < length && i < MAX_ENTRIES; i++) {
    const descriptor = array.getOwnPropertyDescriptor(i);
    if (!descriptor) {
      contents.total--;
      continue;
    }
    contents.keys.push(i);
    contents.values.push(valueIn(descriptor));
  }
  return contents;
}

/** The page's iterators are stepped with this realm's `next`, as the snippet can replace its own.
 * @param {Mirror} collection @returns {Contents} */
function readCollection(collection) {
  const isMap = collection.class === 'Map';
  const { prototype } = isMap ? Map : Set;
  const target = unmirror(collection);
  /** @type {Contents} */
  const contents = { keys: [], values: [], total: Reflect.get(prototype, 'size', target) };
  const walk = () => {
    const iterator = Reflect.apply(prototype.entries, target, []);
    for (let i = 0; i < contents.total && i < MAX_ENTRIES; i++) {
      const pair = (isMap ? nextOfMap : nextOfSet).call(iterator).value;
      contents.keys.push(isMap ? mirror(pair[0]) : i);
      contents.values.push(mirror(pair[1]));
    }
  };
  // The engine's `next` is JavaScript, which a hook may run only by way of the debugger.
  mirror(walk).call(undefined);
  return contents;
}

/** The private fields of the host's classes are no business of the learner's.
 * @param {Mirror} object @returns {symbol[]} */
function privateKeysOf(object) {
  const constructor = peek(object.proto, 'constructor');
  const code = isObject(constructor) && programsAt(constructor.script?.url)[0]?.text.content;
  if (!code) return [];
  return object
    .getOwnPrivateProperties()
    .filter((/** @type {symbol} */ key) => code.includes(String(key.description)));
}

/** @param {Mirror} object @returns {Contents | undefined} */
function readFields(object) {
  const names = object.getOwnPropertyNames();
  if (names.length > MAX_KEYS) return undefined;
  if (programs.some(({ hasPrivateNames }) => hasPrivateNames)) names.push(...privateKeysOf(object));
  /** @type {Contents} */
  const contents = { keys: [], values: [], total: names.length };
  for (let i = 0; i < names.length && contents.keys.length < MAX_ENTRIES; i++) {
    const descriptor = object.getOwnPropertyDescriptor(names[i]);
    if (!descriptor || !(descriptor.enumerable || typeof names[i] === 'symbol')) {
      contents.total--;
      continue;
    }
    contents.keys.push(names[i]);
    contents.values.push(valueIn(descriptor));
  }
  reads += names.length >> 3;
  return contents;
}

/** @param {Mirror} object @returns {Known['read']} */
function readerOf(object) {
  if (object.isProxy || object.isPromise || object === mirror(page)) return undefined;
  if (object.class === 'Array') return readArray;
  if (object.class === 'Map' || object.class === 'Set') return readCollection;
  return object.class === 'Object' || object.isError ? readFields : undefined;
}

/** @param {Mirror} value @returns {Known | undefined} */
function knownOf(value) {
  if (!isObject(value)) return undefined;
  // The debugger keeps one mirror for each object, for as long as that lives.
  if (value.known || value.callable) return value.known;
  return (value.known = { id: newId(), read: readerOf(value), visit: 0, marks: undefined });
}

/** The number that tells one object from another; none for a primitive or a function.
 * @param {Mirror} value */
export const idOfObject = (value) => knownOf(value)?.id;

/** @param {Mirror} value */
const textOf = (value) => (value === ACCESSOR ? '(…)' : previewInside(value));

/** @param {Mirror} object @param {Mirror} key */
function nameOf(object, key) {
  if (object.class === 'Map') return preview(key);
  return shorten(typeof key === 'symbol' ? String(key.description) : String(key));
}

/** @param {Known} known */
function forget(known) {
  if (recorded.delete(known)) record('object', { id: known.id });
  known.marks = undefined;
}

/** @param {Mirror} object @param {Known} known @param {Contents} contents */
function recordChange(object, known, { keys, values, total }) {
  /** @type {unknown[]} */
  const marks = [total];
  for (let i = 0; i < keys.length; i++) {
    marks.push(isObject(keys[i]) ? preview(keys[i]) : keys[i], values[i]);
    if (isObject(values[i])) marks.push(textOf(values[i]));
  }
  const old = known.marks;
  if (old?.length === marks.length && marks.every((mark, i) => Object.is(mark, old[i]))) return;
  known.marks = marks;
  if (total === 0 && !recorded.has(known)) return;
  recorded.add(known);
  reads += 2 * keys.length;
  const entries = keys.map((key, i) => [
    nameOf(object, key),
    textOf(values[i]),
    idOfObject(values[i]) ?? 0,
  ]);
  const text = JSON.stringify(entries);
  record('object', { id: known.id, label: preview(object), text, count: total });
}

/**
 * Records the changes inside `objects`, and inside those that they lead to, which join the list.
 * What there is no time to read is recorded as unknown, so that nothing stale is shown.
 * @param {Mirror[]} objects
 */
export function recordObjects(objects) {
  if (reads > MAX_READS) return recorded.forEach(forget);
  visit++;
  let opened = 0;
  for (const object of objects) {
    const known = knownOf(object);
    if (!known?.read || known.visit === visit) continue;
    known.visit = visit;
    const contents = opened++ < MAX_OBJECTS ? known.read(object) : undefined;
    if (!contents) {
      if (opened <= MAX_OBJECTS) known.read = undefined;
      forget(known);
      continue;
    }
    reads += 1 + contents.keys.length;
    recordChange(object, known, contents);
    for (const value of contents.values) if (isObject(value)) objects.push(value);
  }
  return undefined;
}
