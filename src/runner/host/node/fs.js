import { builtin, defineLazily, load } from '../core.js';
import { moduleObject } from './exports.js';
import { blockFor, callbackForms, syncForms } from './fs-operations.js';
import { exists, toPath } from './fs-volume.js';
import * as fs from './fs.js';

export { constants, default as promises } from './fs-promises.js';

export const { access, appendFile, copyFile, lstat, mkdir, readdir, readFile } = callbackForms;
export const { rename, rm, rmdir, stat, unlink, writeFile } = callbackForms;
export const { close, fstat, open, read, write } = callbackForms;
export const { closeSync, fstatSync, openSync, readSync, writeSync } = syncForms;
export const { accessSync, appendFileSync, copyFileSync, lstatSync, mkdirSync, readdirSync } =
  syncForms;
export const { readFileSync, renameSync, rmSync, rmdirSync, statSync, unlinkSync, writeFileSync } =
  syncForms;

export const existsSync = builtin('fs.existsSync', (path) => {
  blockFor(1);
  try {
    return exists(toPath(path));
  } catch {
    return false;
  }
});

const opening = (name) =>
  builtin(
    `fs.create${name}`,
    (path, options) => new (load('node/fs-streams.js')[name])(path, options),
  );

export const createReadStream = opening('ReadStream');
export const createWriteStream = opening('WriteStream');

const module = moduleObject(
  fs,
  'fs.',
  'chmod cp exists glob mkdtemp opendir realpath symlink truncate watch watchFile',
);
defineLazily(module, 'node/fs-streams.js', ['ReadStream', 'WriteStream']);
export default module;
