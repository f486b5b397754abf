// `require` and `import`. The built-in modules are here; modules.js loads the learner's files.

import { load, world } from '../core.js';
import { requireType } from './errors.js';

export const DIRECTORY = '/app';
export const FILENAME = `${DIRECTORY}/${world.name}`;

export const SIMULATED = (
  'assert assert/strict buffer console crypto events fs fs/promises http https os path perf_hooks ' +
  'process readline readline/promises stream stream/consumers stream/promises stream/web ' +
  'string_decoder timers timers/promises url util worker_threads zlib'
).split(' ');

const files = () => load('node/modules.js');

/** The host file of a built-in module. */
export function builtinFile(specifier) {
  const name = specifier.replace(/^node:/, '');
  if (name === 'process') return 'node/process-exports.js';
  return SIMULATED.includes(name) ? `node/${name.replace('/', '-')}.js` : undefined;
}

/** The CommonJS modules, by their files. */
export const cache = Object.create(null);
let main;

export function newModule(filename, id = filename) {
  const path = filename.slice(0, filename.lastIndexOf('/'));
  return (cache[filename] = { id, path, exports: {}, filename, loaded: false, children: [] });
}

export function makeRequire(module) {
  function require(id) {
    requireType('string', 'id', id);
    const file = builtinFile(id);
    return file ? load(file).default : files().requireFile(id, module);
  }
  const resolve = (id) => (builtinFile(id) ? id : files().resolveRequire(id, module));
  return Object.assign(require, { resolve, main, cache });
}

/** What the body of a CommonJS module is run with. */
export function wrapperOf(module) {
  const { exports, filename, path } = module;
  const require = makeRequire(module);
  return {
    self: exports,
    names: { exports, require, module, __filename: filename, __dirname: path },
    done: () => void (module.loaded = true),
  };
}

export const commonJs = (path) => wrapperOf((main = newModule(`${DIRECTORY}/${path}`, '.')));

export const resolveImport = (specifier, from) =>
  builtinFile(specifier) ?? files().importFile(specifier, `${DIRECTORY}/${from}`);

export const importLater = (specifier, from, settle) =>
  files().importLater(() => resolveImport(specifier, from), specifier, settle);

export function fillImportMeta(meta, from) {
  const filename = `${DIRECTORY}/${from}`;
  Object.assign(meta, {
    dirname: filename.slice(0, filename.lastIndexOf('/')),
    filename,
    main: filename === FILENAME,
    resolve: (specifier) => files().resolveToUrl(specifier, filename),
    url: `file://${encodeURI(filename)}`,
  });
}
