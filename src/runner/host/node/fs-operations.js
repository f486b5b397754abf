// Each file operation once, from which its callback, promise and synchronous forms are made.

import { block, builtin, load, sharedNumber, takeDoneTrip } from '../core.js';
import { Map } from '../intrinsics.js';
import { defer } from '../web/idl.js';
import { Buffer } from './buffer.js';
import { AbortError, invalidType, requireType } from './errors.js';
import * as descriptors from './fs-descriptors.js';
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
    let entry;
    const open = () => (entry = volume.open(path));
    function perform() {
      const bytes = Buffer.from(volume.bytesOf(entry));
      return encoding ? bytes.toString(encoding) : bytes;
    }
    return { trips: volume.exists(path) ? READ_TRIPS : 1, signal, open, perform };
  },
  writeFile: writing('w'),
  appendFile: writing('a'),
  open: (path, flags) => ({ perform: () => descriptors.open(path, flags) }),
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

/** The same for those that take a descriptor. Each returns all that its callback gets. */
const DESCRIPTOR_OPERATIONS = {
  read: descriptors.readInto,
  write: descriptors.writeFrom,
  fstat: (fd) => [descriptors.stat(fd)],
  close: (fd) => descriptors.close(fd) ?? [],
};

/** By box: what does the work of its next trip. */
const underWay = new Map();

/** The pool works while the stack is busy, so whatever looks at the files calls this first. */
export function catchUpWithPool() {
  for (let box; (box = takeDoneTrip());) underWay.get(box)?.();
}

/** Starts one box with `names` for the whole work, which calls `done(error, result)` in a poll phase. */
export function start({ trips = 1, signal, open, perform }, names, done) {
  catchUpWithPool();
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
  const box = startWork({ origin: 'file', ...names, run }, trips);
  underWay.set(box, work);
}

function prepare(name, path, args) {
  catchUpWithPool();
  return OPERATIONS[name](volume.toPath(path), ...args);
}

export const callOf = (name, path) => `${name}('${basename(volume.toPath(path))}')`;

export function promiseOf(name, path, detail, prepareWork) {
  const { promise, resolve, reject } = defer();
  const done = (error, result) => (error ? reject(error) : resolve(result));
  try {
    start(prepareWork(), { label: callOf(name, path), detail }, done);
  } catch (error) {
    reject(error);
  }
  return promise;
}

function formsOf(make, suffix = '') {
  return Object.fromEntries(Object.keys(OPERATIONS).map((name) => [name + suffix, make(name)]));
}

export const callbackForms = formsOf((name) =>
  builtin(`fs.${name}`, (path, ...args) => {
    const callback = args.pop();
    requireType('function', 'cb', callback);
    start(prepare(name, path, args), { callback, detail: callOf(name, path) }, callback);
  }),
);

export const promiseForms = formsOf((name) =>
  builtin(`fs.promises.${name}`, (path, ...args) =>
    promiseOf(name, path, `fs.promises.${name}`, () => {
      const work = prepare(name, path, args);
      if (name !== 'open') return work;
      return { perform: () => new (load('node/fs-handle.js').FileHandle)(work.perform()) };
    }),
  ),
);

/** A `Sync` call sees what the pool had done when it began. */
export function blockFor(trips) {
  catchUpWithPool();
  block(trips * TRIP_MS);
}

export const syncForms = formsOf(
  (name) =>
    builtin(`fs.${name}Sync`, (path, ...args) => {
      const { trips = 1, open, perform } = prepare(name, path, args);
      blockFor(trips);
      open?.();
      return perform();
    }),
  'Sync',
);

for (const [name, perform] of Object.entries(DESCRIPTOR_OPERATIONS)) {
  callbackForms[name] = builtin(`fs.${name}`, (fd, ...args) => {
    const callback = name === 'close' && args.length === 0 ? () => {} : args.pop();
    requireType('function', 'cb', callback);
    const names = { callback, detail: callOf(name, descriptors.pathOf(fd)) };
    start({ perform: () => perform(fd, args) }, names, (error, results = []) =>
      callback(error, ...results),
    );
  });
  syncForms[`${name}Sync`] = builtin(`fs.${name}Sync`, (fd, ...args) => {
    if (name === 'write' && (fd === 1 || fd === 2)) {
      load('node/stdio.js')[fd === 1 ? 'stdout' : 'stderr'].write(args[0]);
      return Buffer.byteLength(args[0]);
    }
    blockFor(1);
    return perform(fd, args)[0];
  });
}
