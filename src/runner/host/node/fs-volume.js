// The files, which live in memory: the snippet, its `// @file` lines, and its neighbours, each of
// which is copied in when first looked for.

import { FOLDER, lookUpOnDisk, noteMissingFile } from '../common/files.js';
import { world } from '../core.js';
import { Date, Map, Set } from '../intrinsics.js';
import { Buffer } from './buffer.js';
import { invalidType } from './errors.js';
import { FILENAME } from './loader.js';
import { basename, dirname, resolve } from './path.js';

export const STDIN = '/dev/stdin';

const DIRECTORY_SIZE = 4096;
const FAILURES = {
  ENOENT: [-2, 'no such file or directory'],
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
};

/** By absolute path. A directory has no `bytes`. */
const entries = new Map([['/', { time: Date.now() }]]);

/** The paths for which the disk has no more say. */
const settled = new Set(['/']);

/** @type {(code: string, syscall: string, path?: string, dest?: string) => never} */
export function fail(code, syscall, path, dest) {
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
  if (path === 0) return STDIN;
  if (typeof path === 'string' || Buffer.isBuffer(path)) return `${path}`;
  if (path?.protocol === 'file:') return decodeURIComponent(path.pathname);
  throw invalidType('path', 'of type string or an instance of Buffer or URL', path);
}

function put(path, bytes) {
  settled.add(resolve(path));
  entries.set(resolve(path), { bytes, time: Date.now() });
}

function lookUp(path) {
  const whole = resolve(path);
  if (path === '') return undefined;
  // What was in a folder went with it.
  if (!settled.has(whole) && whole.startsWith(`${FOLDER}/`) && lookUp(dirname(whole))) {
    const { kind, text, isBytes } = lookUpOnDisk(whole);
    settled.add(whole);
    if (kind === 'file') put(whole, Buffer.from(text, isBytes ? 'latin1' : 'utf8'));
    if (kind === 'folder') put(whole, undefined);
  }
  return entries.get(whole);
}

/** The paths in a folder. Listing them reads none. */
function childrenOf(path) {
  const whole = resolve(path);
  const { kind, text } = lookUpOnDisk(whole);
  const onDisk = kind === 'folder' ? text.split('/').slice(0, -1) : [];
  return [
    ...[...entries.keys()].filter((name) => name !== '/' && dirname(name) === whole),
    ...onDisk.map((name) => `${whole}/${name}`).filter((name) => !settled.has(name)),
  ];
}

const inside = (path) =>
  childrenOf(path)
    .filter((name) => lookUp(name))
    .flatMap((name) => (lookUp(name).bytes ? [name] : [name, ...inside(name)]));

/** The same as `find`, but tells the learner why a file that is to be read is not there. */
function findToRead(syscall, path, dest) {
  if (!lookUp(path)) noteMissingFile(path);
  return find(syscall, path, dest);
}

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

export const statOf = (entry) => new Stats(entry);

/** Returns the file's entry, which outlives its name. */
export const open = (path) => findToRead('open', path);
export const bytesOf = (entry) => entry.bytes ?? fail('EISDIR', 'read');

export const readInput = () => lookUp(STDIN)?.bytes ?? '';

/** Keeps room to spare, since a stream appends piece after piece. */
export function writeAt(entry, bytes, start = entry.bytes.length) {
  const length = Math.max(entry.bytes.length, start + bytes.length);
  if (entry.room?.buffer !== entry.bytes.buffer || entry.room.length < length)
    entry.room = Buffer.concat([entry.bytes], 2 * length);
  entry.room.set(bytes, start);
  Object.assign(entry, { bytes: entry.room.subarray(0, length), time: Date.now() });
}

/** `flag` is that of `fs.open`: `a` appends, and `x` refuses a file that exists. */
export function write(path, bytes, flag) {
  const old = lookUp(path);
  requireParent('open', path);
  if (old && !old.bytes) fail('EISDIR', 'open', path);
  if (old && flag.includes('x')) fail('EEXIST', 'open', path);
  if (!old) put(path, bytes);
  else if (flag.includes('a')) writeAt(old, bytes);
  else Object.assign(old, { bytes, time: Date.now() });
}

export function list(path, withTypes) {
  if (findToRead('scandir', path).bytes) fail('ENOTDIR', 'scandir', path);
  const children = childrenOf(path).filter((name) => !withTypes || lookUp(name));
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
  if (childrenOf(path).length > 0 || resolve(path) === '/') fail('ENOTEMPTY', 'rmdir', path);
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
    const moved = resolve(dest) + name.slice(resolve(path).length);
    settled.add(moved);
    entries.set(moved, entry);
  }
}

export function copy(path, dest) {
  const { bytes } = findToRead('copyfile', path, dest);
  write(dest, bytes ?? fail('EISDIR', 'copyfile', path, dest), 'w');
}

put('/tmp', undefined);
const OWN_FILES = [
  { name: FILENAME, text: world.source },
  { name: STDIN, text: '' },
];
for (const { name, text } of [...OWN_FILES, ...world.files]) {
  for (let parent = dirname(resolve(name)); !entries.has(parent); parent = dirname(parent))
    put(parent, undefined);
  put(name, Buffer.from(text));
}
