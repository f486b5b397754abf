// Links and evaluates the learner's modules. The runtime's loader says what a specifier means.

import { isMuted, mutedly } from './hearing.js';
import { natives } from './loop.js';
import { promiseDetails } from './probe.js';
import { programs } from './program.js';
import { unseenJobs } from './reactions.js';
import { giveToEngine } from './sources.js';
import { atImport, showRunningBox, stack } from './stack.js';

/**
 * @typedef {import('./sources.js').Unit} Unit
 * @typedef {object} Facade A module that hands on what the host has: JSON, or a CommonJS file's exports.
 * @property {number} id Below 0.
 * @property {() => object} evaluate
 * @typedef {(hasFailed: boolean, value: unknown) => void} Done
 */

/** @type {Facade[]} */
const facades = [];

/** @type {Set<Unit>} */
const compiled = new Set();

/** @type {{module: Unit, promise: object, done: Done}[]} Those that have not finished. */
let evaluations = [];

/** The depth of the stack at which the engine is starting a module, while it is. */
let startingDepth = -1;

/** @type {(names: string[], evaluate: () => object) => Facade} host/core.js describes this. */
export function makeModule(names, evaluate) {
  const facade = { id: -1 - facades.length, evaluate };
  const lines = Array.from(names, (name) => JSON.stringify(name)).map(
    (name, i) => `const v${i} = values[${name}]; export { v${i} as ${name} };`,
  );
  facades.push(facade);
  const code = `const values = import.meta.evaluate(); ${lines.join('')}`;
  natives.compileModule(facade.id, code, '/host/facade', 1);
  return facade;
}

/** @type {(module: Unit) => number} The number by which the engine knows it. */
function idOf(module) {
  if (module.id >= 0 && !compiled.has(module)) {
    giveToEngine(module);
    compiled.add(module);
  }
  return module.id;
}

/** @type {(id: number) => string | undefined} A program's path, for the loaders. */
export const pathOf = (id) => programs[id]?.text.name;

/**
 * The engine asks again and again for the same specifier.
 * @param {number} id
 * @param {string} specifier
 * @param {() => Unit | string} resolve Gives a module, or the path of a host file.
 * @returns {number | string}
 */
export function resolveOnce(id, specifier, resolve) {
  const known = (programs[id].imports ??= new Map());
  if (!known.has(specifier)) {
    const found = atImport(programs[id].rangeOfImport(specifier), resolve);
    if (typeof found !== 'string') Object.assign(found, { isImported: true, reachedBy: 'import' });
    known.set(specifier, typeof found === 'string' ? found : idOf(found));
  }
  return known.get(specifier);
}

/** @type {(id: number) => Facade | undefined} */
export const facadeOf = (id) => facades[-1 - id];

/** Calls the `done` of each evaluation that has finished. No job tells of that. */
export function checkEvaluations() {
  if (evaluations.length === 0) return;
  mutedly(() => unseenJobs.splice(0).forEach((/** @type {() => void} */ run) => run()));
  for (const evaluation of evaluations) {
    const { state, value } = promiseDetails(evaluation.promise);
    if (state === 'pending' || !evaluations.includes(evaluation)) continue;
    evaluations = evaluations.filter((each) => each !== evaluation);
    const hasFailed = state === 'rejected';
    evaluation.done(hasFailed, hasFailed ? value : natives.namespaceOf(evaluation.module.id));
  }
}

/** @type {(module: Unit, done: Done) => void} Throws if it cannot be linked. */
export function evaluateModule(module, done) {
  const outer = startingDepth;
  showRunningBox();
  startingDepth = stack.length;
  try {
    evaluations.push({ module, promise: natives.evaluateModule(idOf(module)), done });
  } finally {
    startingDepth = outer;
  }
  checkEvaluations();
}

export const isModulePending = () => evaluations.some(({ module }) => module.isMain);

/** @param {object} promise One that is rejected. It may be the engine's own, for a module. */
export const isOfModule = (promise) =>
  isMuted() ||
  stack.length === startingDepth ||
  evaluations.some((each) => each.promise === promise);
