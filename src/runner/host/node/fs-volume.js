// The files, which live in memory: the `// @file` lines and the snippet itself.

import { world } from '../core.js';
import { Date, Map } from '../intrinsics.js';
import { Buffer } from './buffer.js';
import { invalidType } from './errors.js';
import { FILENAME } from './loader.js';
import { basename, dirname, resolve } from './path.js';

const DIRECTORY_SIZE = 4096;
const FAILURES = {
  ENOENT: [-2, 'no such file or directory'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
};

/** By absolute path. A directory has no `bytes`. */
const entries = new Map([['/', { time: Date.now() }]]);

function fail(code, syscall, path, dest) {
  const [errno, text] = FAILURES[code];
  const names = [path, dest].filter((name) => name !== undefined).map((name) => ` '${name}'`);
  const error = new Error(`${code}: ${text}, ${syscall}${names.join(' ->')}`);
  throw Object.assign(
    error,
    { errno, code, syscall },
    path !== undefined && { path },
    dest && { dest },
  );
}

export function toPath(path) {
  if (typeof path === 'string' || Buffer.isBuffer(path)) return `${path}`;
  if (path?.protocol === 'file:') return decodeURIComponent(path.pathname);
  throw invalidType('path', 'of type string or an instance of Buffer or URL', path);
}

const lookUp = (path) => (path === '' ? undefined : entries.get(resolve(path)));
const put = (path, bytes) => entries.set(resolve(path), { bytes, time: Date.now() });
const inside = (path) => [...entries.keys()].filter((name) => name.startsWith(`${resolve(path)}/`));

function find(syscall, path, dest) {
  return lookUp(path) ?? fail('ENOENT', syscall, path, dest);
}

function requireParent(syscall, path) {
  const parent = lookUp(dirname(resolve(path))) ?? fail('ENOENT', syscall, path);
  if (parent.bytes) fail('ENOTDIR', syscall, path);
}

class Stats {
  #isFile;

  constructor({ bytes, time }) {
    this.#isFile = bytes !== undefined;
    this.size = bytes?.length ?? DIRECTORY_SIZE;
    this.mtimeMs = time;
    this.mtime = new Date(time);
  }

  isFile() {
    return this.#isFile;
  }

  isDirectory() {
    return !this.#isFile;
  }

  isSymbolicLink() {
    return false;
  }
}

export const exists = (path) => lookUp(path) !== undefined;
export const stat = (path, syscall = 'stat') => new Stats(find(syscall, path));

export function read(path) {
  return Buffer.from(find('open', path).bytes ?? fail('EISDIR', 'read'));
}

/** `flag` is that of `fs.open`: `a` appends, and `x` refuses a file that exists. */
export function write(path, bytes, flag) {
  const old = lookUp(path);
  requireParent('open', path);
  if (old && !old.bytes) fail('EISDIR', 'open', path);
  if (old && flag.includes('x')) fail('EEXIST', 'open', path);
  put(path, old && flag.includes('a') ? Buffer.concat([old.bytes, bytes]) : bytes);
}

export function list(path, withTypes) {
  if (find('scandir', path).bytes) fail('ENOTDIR', 'scandir', path);
  const children = [...entries.keys()].filter(
    (name) => name !== '/' && dirname(name) === resolve(path),
  );
  const describe = (name) => Object.assign(stat(name), { name: basename(name), parentPath: path });
  return children.sort().map((name) => (withTypes ? describe(name) : basename(name)));
}

export function makeDirectory(path, recursive) {
  if (exists(path) && recursive && !lookUp(path).bytes) return;
  if (exists(path)) fail('EEXIST', 'mkdir', path);
  if (recursive && !exists(dirname(resolve(path)))) makeDirectory(dirname(resolve(path)), true);
  requireParent('mkdir', path);
  put(path, undefined);
}

export function unlink(path) {
  if (!find('unlink', path).bytes) fail('EISDIR', 'unlink', path);
  entries.delete(resolve(path));
}

export function removeDirectory(path) {
  if (find('rmdir', path).bytes) fail('ENOTDIR', 'rmdir', path);
  if (inside(path).length > 0 || resolve(path) === '/') fail('ENOTEMPTY', 'rmdir', path);
  entries.delete(resolve(path));
}

export function remove(path, { recursive, force } = {}) {
  if (force && !exists(path)) return;
  if (!find('lstat', path).bytes && !recursive) fail('EISDIR', 'rm', path);
  for (const name of [resolve(path), ...inside(path)]) entries.delete(name);
}

export function rename(path, dest) {
  find('rename', path, dest);
  requireParent('rename', dest);
  for (const name of [resolve(path), ...inside(path)]) {
    const entry = entries.get(name);
    entries.delete(name);
    entries.set(resolve(dest) + name.slice(resolve(path).length), entry);
  }
}

export function copy(path, dest) {
  write(dest, find('copyfile', path, dest).bytes ?? fail('EISDIR', 'copyfile', path, dest), 'w');
}

put('/tmp', undefined);
for (const { name, text } of [{ name: FILENAME, text: world.source }, ...world.files]) {
  for (let parent = dirname(resolve(name)); !exists(parent); parent = dirname(parent))
    put(parent, undefined);
  put(name, Buffer.from(text));
}
