// Which file a specifier means in Node.js, and in what format it is. Paths here are absolute.

import { FOLDER, absolute, findFile, isFolder } from '../common/files.js';
import { Array, JSON } from '../intrinsics.js';

/** @typedef {'require' | 'import'} Way */

/** @type {(path: string) => string} */
export const folderOf = (path) => absolute('..', path);

/** @type {(specifier: string) => boolean} */
export const isPath = (specifier) => /^(\.{1,2}(\/|$)|\/)/.test(specifier);

/** @type {(...paths: string[]) => string | undefined} */
const firstFile = (...paths) => paths.find((path) => findFile(path));

/** @type {(path: string) => any} A syntax error names the file, as Node.js's does. */
export function readJson(path) {
  const file = findFile(path);
  try {
    return file && JSON.parse(file.text);
  } catch (error) {
    throw new SyntaxError(`${path}: ${/** @type {Error} */ (error).message}`, { cause: error });
  }
}

/** @type {(path: string) => string[]} From its own up to the snippet's. */
function foldersAround(path) {
  const folders = [];
  for (let each = folderOf(path); each.startsWith(FOLDER); each = folderOf(each))
    folders.push(each);
  return folders;
}

/** @type {(path: string) => string | undefined} */
const asFile = (path) => firstFile(path, `${path}.js`, `${path}.json`);

/** @type {(folder: string) => string | undefined} */
const asIndex = (folder) => firstFile(`${folder}/index.js`, `${folder}/index.json`);

/** @type {(folder: string) => string | undefined} */
function asFolder(folder) {
  const { main } = readJson(`${folder}/package.json`) ?? {};
  const named = typeof main === 'string' && absolute(main, folder);
  return (named && (asFile(named) ?? asIndex(named))) || asIndex(folder);
}

/** @type {(target: any, way: Way) => string | undefined} What an entry of `exports` comes to. */
function chooseTarget(target, way) {
  if (typeof target !== 'object' || target === null) return target ?? undefined;
  const keys = Object.keys(target).filter(
    (key) => Array.isArray(target) || ['node', way, 'default'].includes(key),
  );
  return keys.map((key) => chooseTarget(target[key], way)).find(Boolean);
}

/** @type {(specifier: string, from: string, way: Way) => string | undefined} */
function findInPackage(specifier, from, way) {
  const [, name, rest] = /^((?:@[^/]*\/)?[^/]*)(.*)$/s.exec(specifier) ?? [];
  for (const folder of foldersAround(from).map((each) => `${each}/node_modules`)) {
    if (!isFolder(folder)) continue;
    const root = `${folder}/${name}`;
    const { exports } = readJson(`${root}/package.json`) ?? {};
    if (exports) {
      const hasPaths = Object.keys(exports).some((key) => key.startsWith('.'));
      const target = chooseTarget((hasPaths ? exports : { '.': exports })[`.${rest}`], way);
      return target && firstFile(absolute(target, root));
    }
    const found = findAt(absolute(root + rest), rest === '' ? 'require' : way);
    if (found) return found;
  }
  return undefined;
}

/** @type {(path: string, way: Way) => string | undefined} Only `require` guesses. */
const findAt = (path, way) =>
  way === 'import' ? firstFile(path) : (asFile(path) ?? asFolder(path));

/** @type {(specifier: string, from: string, way: Way) => string | undefined} */
export function findModule(specifier, from, way) {
  if (!isPath(specifier)) return findInPackage(specifier, from, way);
  const path = absolute(specifier, folderOf(from));
  return way === 'require' && /(^|\/)\.{0,2}$/.test(specifier) ? asFolder(path) : findAt(path, way);
}

/** @type {(path: string) => string} `json`, or one of the ways to `compile`. */
export function formatOf(path) {
  const extension = /\.(json|mjs|cjs)$/i.exec(path)?.[1].toLowerCase();
  if (extension) return { mjs: 'module', cjs: 'commonjs' }[extension] ?? extension;
  const manifest = firstFile(...foldersAround(path).map((folder) => `${folder}/package.json`));
  const type = manifest && readJson(manifest)?.type;
  return type === 'module' || type === 'commonjs' ? type : 'node';
}
