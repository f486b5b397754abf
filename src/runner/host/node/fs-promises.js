import { moduleObject } from './exports.js';
import { promiseForms } from './fs-operations.js';
import * as promises from './fs-promises.js';

export const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };

export const { access, appendFile, copyFile, lstat, mkdir, readdir, readFile } = promiseForms;
export const { open, rename, rm, rmdir, stat, unlink, writeFile } = promiseForms;

export default moduleObject(
  promises,
  'fs.promises.',
  'chmod cp glob mkdtemp opendir realpath watch',
);
