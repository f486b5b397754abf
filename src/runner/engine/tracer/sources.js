// Compiles and runs the learner's programs, for the loop and for the host's loaders.

import { mutedly } from './hearing.js';
import { natives } from './loop.js';
import { guardReplacedMethods } from './polyfills.js';
import { page } from './probe.js';
import { Program, programs, programsAt } from './program.js';
import { Text } from './text.js';
import { hideNames } from './variables.js';

/**
 * @typedef {any} Unit A `Program`.
 * @typedef {{start?: number, end?: number, path?: string, name?: string, text?: string}} Where
 *   As host/core.js describes it.
 */

const SNIPPET_URL = 'snippet.js';
const { SyntaxError: PageSyntaxError } = page;

/** @type {Record<string, string[]>} The ways to read a text, by what it is to be run as. */
const FORMS = {
  script: ['script'],
  module: ['module'],
  commonjs: ['script', 'body'],
  browser: ['script', 'module'],
  node: ['script', 'body', 'module'],
};

/** @type {Map<number, any>} The texts, by their numbers in the trace. */
export const texts = new Map();

/** @type {WeakMap<object, object>} Where each syntax error that was thrown from here is. */
export const syntaxErrorRanges = new WeakMap();

/** `added()` is told of each new program. */
export const sourceWatchers = { added: /** @type {() => void} */ (() => {}) };

/** @type {(content: string, name: string) => void} */
export function setSnippet(content, name) {
  texts.set(0, new Text(content, 0, SNIPPET_URL, name));
}

/** @param {Where} where */
function textOf({ start, path, text = '', name = path ?? 'script' }) {
  const snippet = texts.get(0);
  if (start !== undefined || path === snippet.name) return snippet;
  const file = natives.announceFile(name, text);
  if (!texts.has(file)) {
    // The engine's name for a text is all that tells its scripts and errors from another's.
    const isTaken = name.startsWith('/') || [...texts.values()].some(({ url }) => url === name);
    texts.set(file, new Text(text, file, isTaken ? `${file}/${name}` : name, name));
  }
  return texts.get(file);
}

/**
 * @param {Where} where
 * @param {string} as One of `FORMS`.
 * @param {{name: string, parameters: string[]}} [handler]
 * @returns {Unit} With its `syntaxError` set if it does not parse.
 */
export function openProgram(where, as, handler) {
  const text = textOf(where);
  const { start, end } = where;
  const key = [start, where.start === undefined ? '' : where.text, as].join();
  const known = programsAt(text.url).find((/** @type {Unit} */ each) => each.key === key);
  if (known) return known;
  const [main] = programs;
  if (main?.isMain && main.isModule && main.text === text && FORMS[as].includes('module'))
    return main;

  const label = text.file === 0 ? 'script' : text.name;
  const code = start === undefined ? undefined : where.text;
  /** @type {Unit} */
  const program = new Program(text, { start, end, code, label, handler });
  program.key = key;
  program.syntaxError = program.parse(FORMS[as]);
  sourceWatchers.added();
  return program;
}

/** @type {(described: {message: string, range: object}) => never} */
export function throwSyntaxError({ message, range }) {
  const error = new PageSyntaxError(message);
  syntaxErrorRanges.set(error, range);
  throw error;
}

/** @type {typeof openProgram} The same, but a syntax error is thrown. */
export function compile(where, as, handler) {
  const program = openProgram(where, as, handler);
  if (program.syntaxError) throwSyntaxError(program.syntaxError);
  return program;
}

/** @param {Unit} program A script, whose value is returned, or a module, which is only compiled. */
export function giveToEngine(program) {
  const { id, code, text, firstLine, isModule } = program;
  guardReplacedMethods(code);
  if (code.includes('Atomics')) mutedly(() => natives.loadHost('common/atomics.js'));
  return (isModule ? natives.compileModule : natives.runScript)(id, code, text.url, firstLine);
}

/**
 * The function that a CommonJS file is the body of.
 * @type {(program: Unit, parameters: string[], onError?: (described: any) => never) => Function}
 */
export function asFunction(program, parameters, onError = throwSyntaxError) {
  hideNames(parameters);
  program.wrap(`function (${parameters.join(', ')})`);
  try {
    return giveToEngine(program);
  } catch (error) {
    // Such as declaring `require` again, which only the function around the file forbids.
    return onError(program.describeSyntaxError(error));
  }
}

/**
 * host/core.js describes this.
 * @type {(where: Where, name: string, parameters: string[], scopes: object[]) => Function}
 */
export function compileHandler(where, name, parameters, scopes) {
  const program = compile(where, 'commonjs', { name, parameters: [...parameters] });
  const withs = Array.from(scopes, (_, i) => `with (this[${i}]) `).join('');
  program.wrap(
    `function () { ${withs}return function ${name} (${[...parameters].join(', ')})`,
    '}',
  );
  return Reflect.apply(giveToEngine(program), scopes, []);
}
