// Tells whether the snippet tests for an API before it uses it.

import { programs } from './program.js';
import { lastName, walk } from './syntax.js';

/** @typedef {import('./syntax.js').Node} Node */
/** @typedef {'used' | 'tested' | 'sought' | 'quoted'} Usage */

/** @type {Usage[]} Of two usages of a name, the later one here counts. */
const RANKS = ['used', 'tested', 'quoted', 'sought'];
const GLOBAL_OBJECT = /^(window|self|globalThis|global)$/;

/** @type {Set<string> | undefined} */
let words;
let surveyedPrograms = 0;

/** @type {{globals: Map<string, Usage>, members: Map<string, Usage>} | undefined} */
let found;

/** @type {(parent: Node, field?: string) => boolean} */
function tests(parent, field) {
  if (field === 'test') return parent.type !== 'SwitchCase';
  if (parent?.type === 'LogicalExpression') return field === 'left' || Boolean(parent.isTested);
  if (parent?.type === 'OptionalExpression') return Boolean(parent.isTested);
  if (/^Optional/.test(parent?.type)) return field === 'object' || field === 'callee';
  return /^(typeof|!|[!=]==?)$/.test(parent?.operator) || parent?.callee?.name === 'Boolean';
}

function survey() {
  const [globals, members] = [new Map(), new Map()];
  /** @type {[string, Node][]} */
  const aliases = [];

  /** @type {(names: Map<string, Usage>, name: string, usage: Usage) => void} */
  function add(names, name, usage) {
    if (RANKS.indexOf(usage) >= RANKS.indexOf(names.get(name) ?? 'used')) names.set(name, usage);
  }

  /** @type {(node: Node, usage: Usage) => void} */
  function addReference(node, usage) {
    const name = node.property?.value ?? lastName(node);
    if (node.object) add(members, name, usage);
    if (!node.object || GLOBAL_OBJECT.test(node.object.name)) add(globals, name, usage);
  }

  walk(programs.map(({ statements }) => statements), (node, parent, field) => {
    node.isTested = tests(parent, field);
    if (node.type === 'VariableDeclarator' && node.init) aliases.push([node.id.name, node.init]);
    if (node.type === 'Literal' && field !== 'property') {
      const isSought = parent.operator === 'in' || /^has(Own(Property)?)?$/.test(lastName(parent.callee) ?? '');
      if (parent.operator === 'in') for (const names of [globals, members]) add(names, node.value, 'sought');
      else if (isSought || parent.type === 'ArrayExpression') add(globals, node.value, 'quoted');
    } else if (node.object) addReference(node, node.isTested ? 'tested' : 'used');
    else if (node.type === 'Identifier' && field !== 'property') {
      addReference(node, node.isTested ? 'tested' : 'used');
      // As in `const { watch } = require('fs')`.
      if (field === 'key') aliases.push([node.name, { object: {}, property: node }]);
    }
  });
  for (const [name, source] of aliases) addReference(source, globals.get(name) === 'tested' ? 'tested' : 'used');
  return { globals, members };
}

/**
 * host/core.js describes this.
 * @type {(name: string, isGlobal: boolean) => Usage | undefined}
 */
export function usageOf(name, isGlobal) {
  if (surveyedPrograms < programs.length) words = found = undefined;
  surveyedPrograms = programs.length;
  words ??= new Set(programs.flatMap(({ code }) => code.match(/[A-Za-z]\w*/g) ?? []));
  if (!words.has(name)) return undefined;
  found ??= survey();
  const usage = (isGlobal ? found.globals : found.members).get(name);
  return usage === 'quoted' ? undefined : usage;
}
