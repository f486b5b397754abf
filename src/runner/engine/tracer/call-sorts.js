// What a call is likely to do, going by the name that it is made with. trace/cir-sites.h explains
// the words.

/** @type {(table: Record<string, string>) => Map<string, string>} */
const byName = (table) =>
  new Map(
    Object.entries(table).flatMap(([word, names]) =>
      names.split(' ').map((name) => /** @type {[string, string]} */ ([name, word])),
    ),
  );

const METHODS = byName({
  then: 'then finally',
  catch: 'catch',
  each: 'forEach',
  maps: 'map flatMap',
  asks: 'filter some every find findIndex findLast findLastIndex sort toSorted',
  'calls-back': 'reduce reduceRight from fromAsync replace replaceAll groupBy stringify parse',
  gets: 'get has getItem getElementById querySelector',
  sets: 'set setItem',
  changes: 'push unshift pop shift splice add delete clear',
  sends: 'post put patch send write',
});

const FILES = byName({
  gets: 'readFile readFileSync',
  sets: 'writeFile writeFileSync',
  sends: 'appendFile unlink rename copyFile mkdir mkdtemp rm rmdir open',
});

const STATICS = byName({
  wraps: 'Promise.resolve Promise.reject Promise.withResolvers',
  combines: 'Promise.all Promise.allSettled Promise.any Promise.race',
  prints: 'console.log console.info console.warn console.error console.table console.dir alert',
  extends: 'Object.assign Object.defineProperty Object.defineProperties',
});

const COMPUTING =
  /^(Number|String|parseInt|parseFloat|isNaN|Math\.\w+|JSON\.\w+|Object\.(keys|values|entries))$/;
const CALLBACK_FIRST =
  /^(set(Timeout|Interval|Immediate)|queueMicrotask|request(AnimationFrame|IdleCallback)|nextTick|then|catch|finally)$/;
const CALLBACK_SECOND = /^(addEventListener|addListener|on|once|then)$/;

/** @typedef {import('./syntax.js').Node} Node */

/** @param {Node} argument As in `fetch(url, { method: 'POST' })`. */
const namesMethod = (argument) =>
  argument.properties?.some(
    (/** @type {Node} */ { key, value }) =>
      (key?.name ?? key?.value) === 'method' && !/^get$/i.test(value.value),
  );

/**
 * @param {Node} node
 * @param {{name?: string, path?: string[]}} call The outline's part for it.
 * @param {boolean} mayResolve
 */
export function sortOfCall(node, { name = '', path }, mayResolve) {
  if (node.type === 'NewExpression') return name === 'Promise' ? 'new-promise' : 'new';
  if (mayResolve) return 'resolves';
  if (node.arguments.some(namesMethod)) return 'sends';
  const method = path?.length === 1 ? undefined : METHODS.get(name);
  return STATICS.get(path?.join('.') ?? '') ?? FILES.get(name) ?? method ?? '';
}

/**
 * @param {{name?: string, path?: string[]}} call
 * @param {string} sort
 * @param {number} index
 */
export function useOfArgument({ name = '', path }, sort, index) {
  if (sort === 'prints') return 'printed';
  if (index === 0 && COMPUTING.test(path?.join('.') ?? '')) return 'computed';
  return [CALLBACK_FIRST, CALLBACK_SECOND][index]?.test(name) ? 'callback' : 'argument';
}
