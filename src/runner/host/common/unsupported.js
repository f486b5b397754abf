// Real APIs that are not simulated. To a snippet that tests for one, it is missing, so that the
// snippet takes its other path. To one that just uses it, it is there, and says what is wrong.

import { define, load, note, usageOf, world } from '../core.js';
import { Proxy, Reflect, defineProperty } from '../intrinsics.js';

/** @type {[object, string, string][]} The APIs that no code has named so far. */
const unnamed = [];

/**
 * @param {string} name
 * @returns {never}
 */
function refuse(name) {
  if (world.runtime === 'node') throw new Error(`Ciranda does not simulate ${name}`);
  const { DOMException } = load('web/dom-exception.js');
  throw new DOMException(`Ciranda does not simulate ${name}.`, 'NotSupportedError');
}

/**
 * Stands for the API `name`: calling it, or any member of it, is refused.
 * @param {string} name
 * @returns {Function}
 */
function standIn(name) {
  const { [name]: target } = { [name]: function () {} };
  return new Proxy(target, {
    apply: () => refuse(name),
    construct: () => refuse(name),
    get(_, key) {
      if (key in target || typeof key !== 'string' || key === 'then')
        return Reflect.get(target, key);
      return usageOf(key, false) === 'used' ? standIn(name) : undefined;
    },
  });
}

/**
 * @param {object} owner
 * @param {string} prefix What the learner is told before each name, such as `navigator.`.
 * @param {string} names With spaces between them.
 */
export function addUnsupported(owner, prefix, names) {
  for (const name of names.split(' ')) {
    const usage = usageOf(name, owner === globalThis);
    if (usage === undefined) unnamed.push([owner, prefix, name]);
    if (usage === 'sought') note('unsupported', prefix + name);
    if (usage !== 'used' && usage !== 'tested') continue;
    defineProperty(owner, name, {
      get() {
        note('unsupported', prefix + name);
        return usage === 'used' ? standIn(prefix + name) : undefined;
      },
      /** @param {unknown} value */
      set(value) {
        define(this ?? owner, { [name]: value });
      },
      configurable: true,
    });
  }
}

/** More code has been loaded, which may name them. */
export function reviewUnsupported() {
  for (const [owner, prefix, name] of unnamed.splice(0))
    if (!Object.hasOwn(owner, name)) addUnsupported(owner, prefix, name);
}
