// Each file operation once, from which its callback, promise and synchronous forms are made.

import { block, builtin, sharedNumber, startTrips } from '../core.js';
import { defer } from '../web/idl.js';
import { Buffer } from './buffer.js';
import { AbortError, invalidType, requireType } from './errors.js';
import * as volume from './fs-volume.js';
import { basename, dirname } from './path.js';

const TRIP_MS = sharedNumber('NODE_TRIP_MS');
// Open, stat, read and close; open, write and close. An open that fails is the only trip.
const READ_TRIPS = 4;
const WRITE_TRIPS = 3;

export const readOptions = (options) =>
  typeof options === 'string' ? { encoding: options } : (options ?? {});

function writing(defaultFlag) {
  return (path, data, options) => {
    const { encoding, flag = defaultFlag, signal } = readOptions(options);
    if (typeof data !== 'string' && !ArrayBuffer.isView(data)) {
      throw invalidType(
        'data',
        'of type string or an instance of Buffer, TypedArray, or DataView',
        data,
      );
    }
    const bytes = Buffer.from(data, encoding);
    const trips = volume.exists(dirname(path)) ? WRITE_TRIPS : 1;
    return { trips, signal, perform: () => volume.write(path, bytes, flag) };
  };
}

/** Each checks its arguments, and returns what it will `perform` and in how many `trips`. */
const OPERATIONS = {
  readFile(path, options) {
    const { encoding, signal } = readOptions(options);
    const perform = () => (encoding ? volume.read(path).toString(encoding) : volume.read(path));
    return { trips: volume.exists(path) ? READ_TRIPS : 1, signal, perform };
  },
  writeFile: writing('w'),
  appendFile: writing('a'),
  stat: (path) => ({ perform: () => volume.stat(path) }),
  lstat: (path) => ({ perform: () => volume.stat(path, 'lstat') }),
  access: (path) => ({ perform: () => void volume.stat(path, 'access') }),
  readdir: (path, options) => ({ perform: () => volume.list(path, options?.withFileTypes) }),
  mkdir: (path, options) => ({ perform: () => volume.makeDirectory(path, options?.recursive) }),
  rmdir: (path) => ({ perform: () => volume.removeDirectory(path) }),
  rm: (path, options) => ({ trips: 2, perform: () => volume.remove(path, options) }),
  unlink: (path) => ({ perform: () => volume.unlink(path) }),
  rename: (path, dest) => ({ perform: () => volume.rename(path, volume.toPath(dest)) }),
  copyFile: (path, dest) => ({ perform: () => volume.copy(path, volume.toPath(dest)) }),
};

/** Starts one box for the whole operation, which calls `done(error, result)` in a poll phase. */
function start(name, [given, ...args], done, callback) {
  const path = volume.toPath(given);
  const { trips = 1, signal, perform } = OPERATIONS[name](path, ...args);
  function run() {
    let result;
    try {
      if (signal?.aborted) throw new AbortError(signal);
      result = perform();
    } catch (error) {
      done(error);
      return;
    }
    done(null, ...(result === undefined ? [] : [result]));
  }
  const call = `${name}('${basename(path)}')`;
  const names = callback
    ? { callback, detail: call }
    : { label: call, detail: `fs.promises.${name}` };
  startTrips({ origin: 'file', ...names, run }, trips);
}

function formsOf(make, suffix = '') {
  return Object.fromEntries(Object.keys(OPERATIONS).map((name) => [name + suffix, make(name)]));
}

export const callbackForms = formsOf((name) =>
  builtin(`fs.${name}`, (path, ...args) => {
    const callback = args.pop();
    requireType('function', 'cb', callback);
    start(name, [path, ...args], callback, callback);
  }),
);

export const promiseForms = formsOf((name) =>
  builtin(`fs.promises.${name}`, (...args) => {
    const { promise, resolve, reject } = defer();
    try {
      start(name, args, (error, result) => (error ? reject(error) : resolve(result)));
    } catch (error) {
      reject(error);
    }
    return promise;
  }),
);

export function blockFor(trips) {
  block(trips * TRIP_MS);
}

export const syncForms = formsOf(
  (name) =>
    builtin(`fs.${name}Sync`, (path, ...args) => {
      const { trips = 1, perform } = OPERATIONS[name](volume.toPath(path), ...args);
      blockFor(trips);
      return perform();
    }),
  'Sync',
);
