// Loads the learner's files for `require` and `import`, and lets each kind of module use the other.

import { FOLDER, absolute, findFile, isFolder, noteMissingFile } from '../common/files.js';
import {
  compile,
  enqueue,
  evaluateModule,
  isQueueEmpty,
  load,
  makeModule,
  note,
  runCompiled,
} from '../core.js';
import { Map, Set } from '../intrinsics.js';
import { codedError } from './errors.js';
import { SIMULATED, builtinFile, cache, newModule, wrapperOf } from './loader.js';
import { findModule, folderOf, formatOf, isPath, readJson } from './resolution.js';

/** @typedef {{filename: string, exports: any, loaded: boolean, children: object[]}} Module */
/** @typedef {(hasFailed: boolean, value: unknown) => void} Settle */

/** The microtasks that Node.js 24's `import()` takes to find a file, and to answer once it has run. */
const FINDING_JOBS = 4;
const ANSWERING_JOBS = 5;

const ASSIGNED_EXPORT =
  /\bexports\s*(?:\.\s*([\w$]+)|\[\s*['"](.*?)['"]\s*\])\s*=(?!=)|\.defineProperty\s*\(\s*(?:module\.)?exports\s*,\s*['"](.*?)['"]/g;
const LITERAL_EXPORTS = /\bmodule\.exports\s*=\s*\{([^}]*)/g;
const PASSED_ON = /(?:\bmodule\.exports\s*=\s*|\.\.\.)require\s*\(\s*['"](.*?)['"]/g;
const COMMENT = /^\s*\/\/.*|\s\/\/\s.*|\/\*[^]*?\*\//gm;

/** @type {(path: string) => string} */
const textOf = (path) => findFile(path)?.text ?? '';

/** @type {(path: string) => {isModule: boolean}} */
const compileFile = (path) =>
  compile({ path: path.slice(FOLDER.length + 1), text: textOf(path) }, formatOf(path));

/** @type {(specifier: string, from: string) => string} Tells the learner, and gives the error's end. */
function explainMissing(specifier, from) {
  if (isPath(specifier)) {
    const path = absolute(specifier, folderOf(from));
    noteMissingFile(path.startsWith(`${FOLDER}/`) ? path.replace(/\/[^./]+$/, '$&.js') : specifier);
    return '';
  }
  note('unsupported', specifier, SIMULATED.join(', '));
  return `\nCiranda simulates only these modules: ${SIMULATED.join(', ')}`;
}

/** @type {(id: string, parent: Module) => string} */
export function resolveRequire(id, { filename }) {
  const path = findModule(id, filename, 'require');
  if (path) return path;
  const rest = explainMissing(id, filename) || `\nRequire stack:\n- ${filename}`;
  const fields = { code: 'MODULE_NOT_FOUND', requireStack: [filename] };
  throw Object.assign(new Error(`Cannot find module '${id}'${rest}`), fields);
}

/** @type {(compiled: object) => unknown} */
function requireEsModule(compiled) {
  /** @type {{hasFailed: boolean, value: unknown} | undefined} */
  let outcome;
  evaluateModule(
    compiled,
    'require',
    /** @type {Settle} */ (
      (hasFailed, value) => {
        outcome = { hasFailed, value };
      }
    ),
  );
  if (!outcome) {
    const message =
      'require() cannot be used on an ESM graph with top-level await. Use import() instead.';
    throw codedError(Error, 'ERR_REQUIRE_ASYNC_MODULE', message);
  }
  if (outcome.hasFailed) throw outcome.value;
  return outcome.value;
}

/** @type {(module: Module, call: string) => void} */
function run(module, call) {
  if (formatOf(module.filename) === 'json') {
    module.exports = readJson(module.filename);
    return;
  }
  const compiled = compileFile(module.filename);
  const { self, names } = wrapperOf(module);
  if (compiled.isModule) module.exports = requireEsModule(compiled);
  else runCompiled(compiled, call, self, names);
}

/** @type {(path: string, call: string, parent?: Module) => any} A cycle gets what there is so far. */
function exportsOf(path, call, parent) {
  if (cache[path]) return cache[path].exports;
  const module = newModule(path);
  try {
    run(module, call);
    module.loaded = true;
  } finally {
    if (!module.loaded) delete cache[path];
  }
  parent?.children.push(module);
  return module.exports;
}

/** @type {(id: string, parent: Module) => unknown} */
export const requireFile = (id, parent) => exportsOf(resolveRequire(id, parent), 'require', parent);

/** @type {(fields: string) => string[]} Node.js reads on only while the values are plain names. */
function keysOfLiteral(fields) {
  const keys = [];
  for (const field of fields.split(',').filter((each) => !/^\s*\.\.\./.test(each))) {
    const [, key, rest] =
      /^\s*['"]?([\w$]+)['"]?(?:\s*:\s*[a-z_$][\w$]*)?\s*([^]*)/i.exec(field) ?? [];
    if (key === undefined || rest.startsWith(':')) break;
    keys.push(key);
    if (rest !== '') break;
  }
  return keys;
}

/** @type {(path: string, seen?: Set<string>) => string[]} As Node.js guesses them, from the text. */
function namedExportsOf(path, seen = new Set()) {
  if (seen.has(path)) return [];
  seen.add(path);
  const text = textOf(path).replace(COMMENT, '');
  return [
    ...[...text.matchAll(ASSIGNED_EXPORT)].map((found) => found[1] ?? found[2] ?? found[3]),
    ...[...text.matchAll(LITERAL_EXPORTS)].flatMap((found) => keysOfLiteral(found[1])),
    ...[...text.matchAll(PASSED_ON)].flatMap(([, id]) => {
      const other = findModule(id, path, 'require');
      return other ? namedExportsOf(other, seen) : [];
    }),
  ];
}

/** @type {(path: string, isJson: boolean) => object} */
function makeFacade(path, isJson) {
  const named = isJson ? [] : namedExportsOf(path);
  const whole = isJson ? ['default'] : ['default', 'module.exports'];
  return makeModule([...new Set([...named, ...whole])], () => {
    const exports = exportsOf(path, 'import');
    return Object.fromEntries([
      ...named.map((name) => [name, exports?.[name]]),
      ...whole.map((name) => [name, exports]),
    ]);
  });
}

/** @type {(specifier: string) => string} */
const withoutScheme = (specifier) =>
  isPath(specifier) || specifier.startsWith('file://')
    ? decodeURI(specifier.replace(/^file:\/\/|[?#].*/g, ''))
    : specifier;

/** @type {(specifier: string, from: string) => never} */
function refuseImport(specifier, from) {
  const path = isPath(specifier) ? absolute(specifier, folderOf(from)) : undefined;
  if (path && isFolder(path)) {
    const message = `Directory import '${path}' is not supported resolving ES modules imported from ${from}`;
    throw codedError(Error, 'ERR_UNSUPPORTED_DIR_IMPORT', message);
  }
  const guess = path && findModule(specifier, from, 'require');
  const rest = guess
    ? `\nDid you mean to import "${specifier}${guess.slice(path.length)}"?`
    : explainMissing(specifier, from);
  const subject = path ? `'${path}' imported from ${from}` : `'${specifier}'`;
  throw codedError(Error, 'ERR_MODULE_NOT_FOUND', `Cannot find module ${subject}${rest}`);
}

/** @type {Map<string, object>} */
const imported = new Map();

/** @type {(written: string, from: string) => object | undefined} The compiled module. */
export function importFile(written, from) {
  const specifier = withoutScheme(written);
  const path = findModule(specifier, from, 'import') ?? refuseImport(specifier, from);
  if (!imported.has(path)) {
    const compiled = formatOf(path) === 'json' ? undefined : compileFile(path);
    imported.set(path, compiled?.isModule ? compiled : makeFacade(path, !compiled));
  }
  return imported.get(path);
}

/** @type {(specifier: string, from: string) => string} */
export function resolveToUrl(specifier, from) {
  if (builtinFile(specifier)) return specifier.replace(/^(node:)?/, 'node:');
  const path = isPath(specifier)
    ? absolute(specifier, folderOf(from))
    : findModule(specifier, from, 'import');
  return `file://${encodeURI(path ?? refuseImport(specifier, from))}`;
}

/** @type {(resolve: () => object | string, specifier: string, settle: Settle) => void} */
export function importLater(resolve, specifier, settle) {
  /** @type {(jobs: number, then: () => void) => void} With no other microtask, one is as good. */
  function after(jobs, then) {
    const run = () => (jobs === 1 || isQueueEmpty('microtask') ? then() : after(jobs - 1, then));
    enqueue('microtask', {
      origin: 'engine',
      label: `import('${specifier}')`,
      detail: 'import',
      run,
    });
  }

  /** @type {Settle} */
  const answer = (hasFailed, value) => after(ANSWERING_JOBS, () => settle(hasFailed, value));

  /** @type {(work: () => void) => () => void} */
  const orReject = (work) => () => {
    try {
      work();
    } catch (error) {
      settle(true, error);
    }
  };

  after(
    FINDING_JOBS,
    orReject(() => {
      const found = resolve();
      const evaluate = () =>
        typeof found === 'string'
          ? answer(false, load(found))
          : evaluateModule(found, 'import', answer);
      if (isQueueEmpty('microtask')) evaluate();
      else after(1, orReject(evaluate));
    }),
  );
}
