// Open files: `open`, `read`, `write` and `close`, by descriptor. Each is one trip to the pool.

import { Map } from '../intrinsics.js';
import { Buffer } from './buffer.js';
import { requireType } from './errors.js';
import * as volume from './fs-volume.js';

/** @typedef {{path: string, flags: string, entry: any, position: number}} OpenFile */

/** @type {Map<number, OpenFile>} */
const files = new Map();
let lastDescriptor = 16;

/**
 * @param {number} fd
 * @param {string} syscall
 * @param {RegExp} [needs] What its flags must have.
 * @returns {OpenFile}
 */
function find(fd, syscall, needs = /./) {
  requireType('number', 'fd', fd);
  const file = files.get(fd);
  return file && needs.test(file.flags) ? file : volume.fail('EBADF', syscall);
}

/** @param {number} fd */
export const pathOf = (fd) => files.get(fd)?.path ?? `${fd}`;

/**
 * @param {string} path
 * @param {unknown} [given] Flags such as `r+`.
 */
export function open(path, given) {
  const flags = typeof given === 'string' ? given : 'r';
  if (!flags.includes('r')) volume.write(path, Buffer.alloc(0), flags);
  files.set(++lastDescriptor, { path, flags, entry: volume.open(path), position: 0 });
  return lastDescriptor;
}

/** @param {number} fd */
export function close(fd) {
  find(fd, 'close');
  files.delete(fd);
}

/** @param {number} fd */
export const stat = (fd) => volume.statOf(find(fd, 'fstat').entry);

/**
 * @param {number} fd
 * @param {number} length
 * @param {unknown} [position] With none, it reads on from where it was.
 * @returns {any} A copy of the bytes.
 */
export function read(fd, length, position) {
  const file = find(fd, 'read', /[r+]/);
  const moves = position == null || position === -1;
  const start = moves ? file.position : Number(position);
  const bytes = Buffer.from(volume.bytesOf(file.entry).subarray(start, start + length));
  if (moves) file.position += bytes.length;
  return bytes;
}

/**
 * @param {number} fd
 * @param {Uint8Array} bytes
 * @param {unknown} [position]
 */
export function write(fd, bytes, position) {
  const file = find(fd, 'write', /[wa+]/);
  const moves = typeof position !== 'number';
  const start = moves ? file.position : position;
  volume.writeAt(file.entry, bytes, file.flags.includes('a') ? undefined : start);
  if (moves) file.position += bytes.length;
  return bytes.length;
}

/**
 * `fs.read`'s arguments after the descriptor, which may be one object of options.
 * @param {number} fd
 * @param {any[]} args
 * @returns {[number, Uint8Array]}
 */
export function readInto(fd, args) {
  const { buffer = Buffer.alloc(16384) } = ArrayBuffer.isView(args[0])
    ? { buffer: args.shift() }
    : (args[0] ?? {});
  const given =
    typeof args[0] === 'object' && args[0]
      ? args[0]
      : { offset: args[0], length: args[1], position: args[2] };
  const offset = given.offset ?? 0;
  const bytes = read(fd, given.length ?? buffer.length - offset, given.position);
  buffer.set(bytes, offset);
  return [bytes.length, buffer];
}

/**
 * `fs.write`'s, which are for text `(position, encoding)`, and else `(offset, length, position)`.
 * @param {number} fd
 * @param {any[]} args
 * @returns {[number, unknown]}
 */
export function writeFrom(fd, [data, ...rest]) {
  if (typeof data === 'string') return [write(fd, Buffer.from(data, rest[1]), rest[0]), data];
  const offset = rest[0] ?? 0;
  return [
    write(fd, Buffer.from(data).subarray(offset, offset + (rest[1] ?? Infinity)), rest[2]),
    data,
  ];
}
