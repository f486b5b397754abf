import {
  builtin,
  classOf,
  define,
  format as formatList,
  inspect as inspectValue,
} from '../core.js';
import { Promise, Symbol, defineProperty } from '../intrinsics.js';
import { isDeepEqual } from './deep-equal.js';
import { codedError, requireType } from './errors.js';
import { moduleObject } from './exports.js';
import { nextTick } from './ticks.js';
import * as util from './util.js';

export { TextDecoder, TextEncoder } from '../web/encoding.js';

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

export const format = (...args) => formatList(args);

export function inspect(value, options, depth) {
  return inspectValue(
    value,
    typeof options === 'boolean' ? { showHidden: options, depth } : options,
  );
}
inspect.custom = Symbol.for('nodejs.util.inspect.custom');

export function promisify(original) {
  requireType('function', 'original', original);
  if (original[PROMISIFIED]) return original[PROMISIFIED];

  const promisified = builtin(`promisify(${original.name})`, function (...args) {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (error, value) => (error ? reject(error) : resolve(value)));
    });
  });
  defineProperty(promisified, 'name', { value: original.name });
  define(promisified, { [PROMISIFIED]: promisified });
  return promisified;
}
promisify.custom = PROMISIFIED;

function asFailure(reason) {
  const message = 'Promise was rejected with falsy value';
  return reason || codedError(Error, 'ERR_FALSY_VALUE_REJECTION', message, { reason });
}

export function callbackify(original) {
  requireType('function', 'original', original);
  return function (...args) {
    const callback = args.pop();
    requireType('function', 'last argument', callback);
    original.apply(this, args).then(
      (value) => nextTick(callback, null, value),
      (reason) => nextTick(callback, asFailure(reason)),
    );
  };
}

export function inherits(Child, Parent) {
  define(Child, { super_: Parent });
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
}

export const isDeepStrictEqual = (a, b) => isDeepEqual(a, b, true);

const hasClass = (pattern) => (value) => Object(value) === value && pattern.test(classOf(value));
const hasTag = (pattern) => (value) =>
  typeof value === 'function' && pattern.test(value[Symbol.toStringTag]);

export const types = {
  isAsyncFunction: hasTag(/^Async/),
  isGeneratorFunction: hasTag(/Generator/),
  isDate: hasClass(/^Date$/),
  isMap: hasClass(/^Map$/),
  isNativeError: hasClass(/Error$/),
  isPromise: hasClass(/^Promise$/),
  isProxy: hasClass(/^Proxy$/),
  isRegExp: hasClass(/^RegExp$/),
  isSet: hasClass(/^Set$/),
  isTypedArray: hasClass(/\d(Clamped)?Array$/),
};

export default moduleObject(util, 'util.', 'aborted debuglog deprecate parseArgs styleText');
