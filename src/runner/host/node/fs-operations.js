// Each file operation once, from which its callback, promise and synchronous forms are made.

import { block, builtin, sharedNumber, takeDoneTrip } from '../core.js';
import { Map } from '../intrinsics.js';
import { defer } from '../web/idl.js';
import { Buffer } from './buffer.js';
import { AbortError, invalidType, requireType } from './errors.js';
import * as volume from './fs-volume.js';
import { basename, dirname } from './path.js';
import { startWork } from './pool.js';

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
    const open = () => volume.write(path, Buffer.alloc(0), flag);
    const perform = () => volume.write(path, bytes, flag.replace('x', ''));
    return { trips, signal, open, perform };
  };
}

/**
 * Each checks its arguments, and returns what it will `perform` and in how many `trips`. With an
 * `open`, that is the first trip's work, and the last trip only closes the file.
 */
const OPERATIONS = {
  readFile(path, options) {
    const { encoding, signal } = readOptions(options);
    let contents;
    const open = () => (contents = volume.open(path));
    function perform() {
      const bytes = Buffer.from(contents());
      return encoding ? bytes.toString(encoding) : bytes;
    }
    return { trips: volume.exists(path) ? READ_TRIPS : 1, signal, open, perform };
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

/** By box: what does the work of its next trip. */
const underWay = new Map();

/** The pool works while the stack is busy, so whatever looks at the files calls this first. */
export function catchUpWithPool() {
  for (let box; (box = takeDoneTrip());) underWay.get(box)?.();
}

/** Starts one box for the whole operation, which calls `done(error, result)` in a poll phase. */
function start(name, [given, ...args], done, callback) {
  const path = volume.toPath(given);
  catchUpWithPool();
  const { trips = 1, signal, open, perform } = OPERATIONS[name](path, ...args);
  if (signal?.aborted) {
    done(new AbortError(signal));
    return;
  }

  let tripsDone = 0;
  let outcome;
  function work() {
    try {
      if (++tripsDone === 1) open?.();
      if (outcome || tripsDone < (open ? trips - 1 : trips)) return;
      if (signal?.aborted) throw new AbortError(signal);
      const result = perform();
      outcome = result === undefined ? [null] : [null, result];
    } catch (error) {
      outcome = [error];
    }
  }
  function run() {
    catchUpWithPool();
    underWay.delete(box);
    done(...outcome);
  }
  const call = `${name}('${basename(path)}')`;
  const names = callback
    ? { callback, detail: call }
    : { label: call, detail: `fs.promises.${name}` };
  const box = startWork({ origin: 'file', ...names, run }, trips);
  underWay.set(box, work);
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

/** A `Sync` call sees what the pool had done when it began. */
export function blockFor(trips) {
  catchUpWithPool();
  block(trips * TRIP_MS);
}

export const syncForms = formsOf(
  (name) =>
    builtin(`fs.${name}Sync`, (path, ...args) => {
      catchUpWithPool();
      const { trips = 1, open, perform } = OPERATIONS[name](volume.toPath(path), ...args);
      blockFor(trips);
      open?.();
      return perform();
    }),
  'Sync',
);
