// Today's built-ins that an older engine lacks. Each is a stub that loads its file when first called.

import { builtin, define, load } from '../core.js';
import { Array, Map, Promise, Reflect, Set, Symbol, defineProperty } from '../intrinsics.js';
import './language-errors.js';

const { apply, getPrototypeOf } = Reflect;
const iteratorPrototype = getPrototypeOf(getPrototypeOf([].values()));

/** Adds the methods of a file's export `group` that `owner` does not have. */
function fillIn(owner, path, group, names) {
  const stubs = {};
  for (const name of names.split(' ')) {
    if (Object.hasOwn(owner, name)) continue;
    stubs[name] = {
      [name](...args) {
        return apply(load(path)[group][name], this, args);
      },
    }[name];
  }
  define(owner, stubs);
}

if (!globalThis.Iterator) {
  function Iterator() {
    if (!new.target || new.target === Iterator) {
      throw new TypeError('Abstract class Iterator not directly constructable');
    }
  }
  Iterator.prototype = iteratorPrototype;
  defineProperty(iteratorPrototype, Symbol.toStringTag, {
    value: 'Iterator',
    writable: true,
    configurable: true,
  });
  define(globalThis, { Iterator });
}

const METHODS = 'common/language-methods.js';
const ITERATORS = 'common/language-iterators.js';
const COPYING = 'findLast findLastIndex toReversed toSorted with';

fillIn(Array.prototype, METHODS, 'array', `${COPYING} toSpliced`);
fillIn(getPrototypeOf(Int8Array.prototype), METHODS, 'typedArray', COPYING);
fillIn(ArrayBuffer.prototype, METHODS, 'arrayBuffer', 'transfer transferToFixedLength');
fillIn(String.prototype, METHODS, 'string', 'isWellFormed toWellFormed');
fillIn(Object, METHODS, 'object', 'groupBy');
fillIn(Map, METHODS, 'map', 'groupBy');
fillIn(RegExp, METHODS, 'regExp', 'escape');
fillIn(Error, METHODS, 'error', 'isError');
fillIn(
  Set.prototype,
  METHODS,
  'set',
  'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom',
);
fillIn(globalThis.Iterator, ITERATORS, 'statics', 'from');
fillIn(
  iteratorPrototype,
  ITERATORS,
  'helpers',
  'map filter take drop flatMap reduce toArray forEach some every find',
);

for (const name of ['dispose', 'asyncDispose']) {
  if (!Symbol[name]) defineProperty(Symbol, name, { value: Symbol(`Symbol.${name}`) });
}

function createCapability(Constructor) {
  const capability = { promise: undefined };
  capability.promise = new Constructor((resolve, reject) => {
    capability.resolve = resolve;
    capability.reject = reject;
  });
  return capability;
}

// These make promises, so they are frames even where the engine has them.
define(Promise, {
  withResolvers: builtin(
    'Promise.withResolvers',
    function () {
      return createCapability(this);
    },
    'promise',
  ),

  try: builtin(
    'Promise.try',
    function (callback, ...args) {
      const { promise, resolve, reject } = createCapability(this);
      try {
        resolve(callback(...args));
      } catch (error) {
        reject(error);
      }
      return promise;
    },
    'promise',
  ),
});

if (!Array.fromAsync) {
  define(Array, {
    fromAsync: builtin('Array.fromAsync', function (items, ...rest) {
      return load(METHODS).fromAsync(this, items, ...rest);
    }),
  });
}
