// Notices what a learner should be told about a pasted fragment.

import { record } from './loop.js';
import { debug, isObject, mirror, peek } from './probe.js';
import { programs, programsAt } from './program.js';
import { syntaxErrorRanges } from './sources.js';
import { FIRST_COLUMN } from './text.js';

const NAMES_BY_RUNTIME = {
  node: /^(require|process|module|exports|__dirname|__filename|setImmediate|clearImmediate|Buffer|global)$/,
  browser:
    /^(window|document|localStorage|sessionStorage|alert|confirm|prompt|location|XMLHttpRequest|MutationObserver|(request|cancel)(AnimationFrame|IdleCallback)|addEventListener)$/,
};

const noted = new Set();

/** The names whose use has thrown a ReferenceError, by the words of that error. */
const undefinedNames = new Map();
const MAX_UNDEFINED_NAMES = 32;

/** Records a note, unless the same one is in the trace already. */
export function note(label, text, detail, range, fact) {
  const key = JSON.stringify([label, text, detail]);
  if (noted.has(key)) return;
  noted.add(key).add(text);
  record('note', { label, text, detail, range, fact });
}

export const noteDialog = (name, text, range) =>
  record('note', { label: 'dialog', text, detail: name, fact: name, range });

export const noteDelegation = (range) => note('late-delegation', 'yield*', undefined, range);

/** Where in the snippet an error was made, if it was there. */
export function rangeOfError(error) {
  const object = mirror(error);
  if (!isObject(object) || !object.isError) return undefined;
  const text = programsAt(peek(object, 'fileName'))[0]?.text;
  if (!text || syntaxErrorRanges.has(error)) return syntaxErrorRanges.get(error);
  const [line, column] = [peek(object, 'lineNumber'), peek(object, 'columnNumber')];
  if (!Number.isInteger(line) || !Number.isInteger(column)) return undefined;
  // Whatever else an engine version counts from 0, it counts an error's columns from 1.
  return text.tokenRange(text.offsetOf(line, column - 1 + FIRST_COLUMN));
}

/** If a mirrored exception is the engine's for a name that is not defined, returns that name. */
function rememberUndefinedName(error) {
  if (!isObject(error) || !error.isError || error.errorMessageName !== 'JSMSG_NOT_DEFINED')
    return undefined;
  const message = peek(error, 'message');
  if (typeof message !== 'string') return undefined;
  const [name] = message.split(' ');
  if (undefinedNames.size < MAX_UNDEFINED_NAMES)
    undefinedNames.set(`ReferenceError: ${message}`, name);
  return name;
}

/** The name whose ReferenceError a console entry prints. A caught error leaves no note. */
export function undefinedNameIn(text) {
  for (const [words, name] of undefinedNames) if (text.includes(words)) return name;
  return undefined;
}

/** Explains a ReferenceError that nothing caught. */
export function noteError(error, runtime) {
  const name = rememberUndefinedName(mirror(error));
  if (name === undefined || noted.has(name)) return;

  const other = runtime === 'node' ? 'browser' : 'node';
  const use = programs.some(({ outline }) => outline?.calledNames.has(name)) ? 'call' : 'value';
  if (NAMES_BY_RUNTIME[other].test(name)) note('other-runtime', name, other, rangeOfError(error));
  else note('undefined-name', name, use, rangeOfError(error));
}

function isDefinition(node) {
  if (node.type === 'ExportDeclaration') return !node.declaration || isDefinition(node.declaration);
  if (node.type !== 'VariableDeclaration') {
    return /^(FunctionDeclaration|ClassStatement|EmptyStatement|ImportDeclaration)$/.test(
      node.type,
    );
  }
  return node.declarations.every(({ init }) => !/Call|New|Unary/.test(init?.type));
}

/** Offers a call to the last function that no other calls, if the snippet does nothing else. */
export function noteOnlyDefinitions(program) {
  const { definitions, calledNames } = program.outline;
  if (definitions.length === 0 || !program.statements.every(isDefinition)) return;

  const uncalled = definitions.filter(({ name }) => !calledNames.has(name));
  const { name, parameters } = (uncalled.length > 0 ? uncalled : definitions).at(-1);
  note('only-definitions', `${name}(${parameters.map(sampleArgument).join(', ')})`);
}

function sampleArgument(name = '') {
  if (/^(cb|fn|f|func|job|task|done|next|on[A-Z].*)$|callback|handler/i.test(name)) {
    return '(...values) => console.log(...values)';
  }
  if (/^(ms|delay|time|timeout|wait|tempo|atraso)/i.test(name)) return '1000';
  if (/url|path/i.test(name)) return "'/data'";
  return /name|nome|text|message|msg/i.test(name) ? `'${name}'` : '1';
}

debug.onExceptionUnwind = (frame, error) => void rememberUndefinedName(error);
