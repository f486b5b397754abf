// `require` and `import`, which reach only the built-in modules.

import { load, note } from '../core.js';
import { codedError, requireType } from './errors.js';

export const DIRECTORY = '/app';
export const FILENAME = `${DIRECTORY}/snippet.js`;

const SIMULATED = (
  'assert assert/strict buffer console events fs fs/promises http https os path perf_hooks ' +
  'process timers timers/promises url util'
).split(' ');

function fileOf(specifier) {
  const name = specifier.replace(/^node:/, '');
  if (SIMULATED.includes(name)) return `node/${name.replace('/', '-')}.js`;
  note('unsupported', specifier, SIMULATED.join(', '));
  return undefined;
}

const missing = (specifier) =>
  `Cannot find module '${specifier}'\nCiranda simulates only these modules: ${SIMULATED.join(', ')}`;

export function resolveImport(specifier) {
  const file = fileOf(specifier);
  if (!file) throw codedError(Error, 'ERR_MODULE_NOT_FOUND', missing(specifier));
  return file;
}

export function require(id) {
  requireType('string', 'id', id);
  const file = fileOf(id);
  if (!file) throw Object.assign(new Error(missing(id)), { code: 'MODULE_NOT_FOUND' });
  return load(file).default;
}

export function commonJs() {
  const exports = {};
  const module = { id: '.', path: DIRECTORY, exports, filename: FILENAME, loaded: false };
  require.main = module;
  return {
    self: exports,
    names: { exports, require, module, __filename: FILENAME, __dirname: DIRECTORY },
  };
}
