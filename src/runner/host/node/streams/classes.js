// Readable, Writable, Duplex, Transform and PassThrough, as snippets see them.

import { builtin, define, load } from '../../core.js';
import { Reflect, Symbol } from '../../intrinsics.js';
import { deferStep } from '../ticks.js';
import {
  Stream,
  addMembers,
  adoptMethods,
  doneCallback,
  setUpEmitter,
  streamClass,
  streamError,
} from './base.js';
import { addAbortSignal } from './finished.js';
import { iterate, readFrom } from './iteration.js';
import { Life, lifeMembers } from './life.js';
import { pipe, unpipe } from './pipe.js';
import { ReadSide } from './read-side.js';
import { WriteSide, requireEncoding } from './write-side.js';

/** @import { AnyStream, Callback, Options } from './base.js' */

const OPERATORS = 'compose drop every filter find flatMap forEach map reduce some take toArray';

/** Set on the prototype of a class whose streams enter the trace only if they are piped. */
export const RUNTIMES_OWN = Symbol('runtime’s own');

const emitter = Stream.prototype;

/**
 * @param {AnyStream} stream
 * @param {Options} options
 * @param {{reads?: boolean, writes?: boolean, transforms?: boolean}} sides
 */
function setUp(stream, options, { reads = false, writes = false, transforms = false }) {
  const life = new Life(stream, options);
  const writable = writes ? new WriteSide(stream, life, options, reads) : undefined;
  const readable = reads ? new ReadSide(stream, life, options, writes) : undefined;
  setUpEmitter(stream, options);
  if (readable) define(stream, { _readableState: readable });
  if (writable) define(stream, { _writableState: writable });
  adoptMethods(stream, options, ['construct', 'destroy', 'read', 'write', 'writev', 'final']);

  if (readable && writable) {
    stream.allowHalfOpen = options.allowHalfOpen !== false;
    if (options.readable === false)
      readable.isDisabled = readable.ended = readable.endEmitted = true;
    if (options.writable === false)
      writable.isDisabled = writable.ending = writable.ended = writable.finished = true;
    if (transforms) readable.gauge.followInside(writable.gauge);
  }
  life.isQuiet = Boolean(stream[RUNTIMES_OWN]);
  for (const side of [writable, readable]) {
    if (side) side.gauge.isHidden = life.isQuiet || side.isDisabled;
    side?.gauge.show();
  }
  if (options.signal) addAbortSignal(options.signal, stream);
  life.construct();
}

/**
 * Getters such as `readableLength`, and frames for the methods that move chunks.
 * @param {AnyStream} members
 * @param {'readable' | 'writable'} side
 * @param {Record<string, (state: any) => unknown>} getters
 * @param {string[]} frames
 */
function complete(members, side, getters, frames) {
  for (const [name, get] of Object.entries(getters)) {
    addMembers(members, {
      get [side + name]() {
        const state = /** @type {AnyStream} */ (this)[`_${side}State`];
        return state && get(state);
      },
      // Older code sets `readable` and `writable` itself.
      set [side + name](/** @type {unknown} */ value) {
        const state = /** @type {AnyStream} */ (this)[`_${side}State`];
        if (state && name === '') state.isDisabled = !value;
      },
    });
  }
  for (const name of frames) members[name] = builtin(`${side}.${name}`, members[name]);
}

/** @type {ThisType<AnyStream> & Record<string | symbol, (...args: any[]) => unknown>} */
const readableMembers = {
  _read() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_read()');
  },
  push(chunk, encoding) {
    return this._readableState.push(chunk, encoding, false);
  },
  unshift(chunk, encoding) {
    return this._readableState.push(chunk, encoding, true);
  },
  read(size) {
    return this._readableState.read(Number.parseInt(size, 10));
  },
  setEncoding(encoding) {
    this._readableState.setEncoding(encoding);
    return this;
  },
  pause() {
    this._readableState.pause();
    return this;
  },
  resume() {
    this._readableState.resume();
    return this;
  },
  isPaused() {
    return this._readableState.isPaused;
  },
  pipe(destination, options) {
    pipe(this, destination, options?.end !== false);
    return destination;
  },
  unpipe(destination) {
    unpipe(this, destination);
    return this;
  },
  on(name, listener) {
    emitter.on.call(this, name, listener);
    this._readableState.onListener(name);
    return this;
  },
  removeListener(name, listener) {
    emitter.removeListener.call(this, name, listener);
    if (name === 'readable') this._readableState.reconsiderSoon();
    return this;
  },
  iterator(options) {
    return iterate(this, options?.destroyOnReturn !== false);
  },
  [Symbol.asyncIterator]() {
    return iterate(this, true);
  },
};
readableMembers.addListener = readableMembers.on;
readableMembers.off = readableMembers.removeListener;
for (const name of OPERATORS.split(' ')) {
  readableMembers[name] = builtin(
    `readable.${name}`,
    /** @type {(this: AnyStream, ...args: unknown[]) => unknown} */
    function (...args) {
      return load('node/streams/operators.js')[name](this, ...args);
    },
  );
}
complete(
  readableMembers,
  'readable',
  {
    '': ({ isDisabled, endEmitted, life }) =>
      !isDisabled && !endEmitted && !life.destroyed && !life.errorEmitted,
    Aborted: (state) => !state.isDisabled && state.life.isBroken && !state.endEmitted,
    Buffer: (state) => state.buffer,
    DidRead: (state) => state.dataEmitted,
    Encoding: (state) => state.encoding,
    Ended: (state) => state.endEmitted,
    Flowing: (state) => state.flowing,
    HighWaterMark: (state) => state.highWaterMark,
    Length: (state) => state.length,
    ObjectMode: (state) => state.objectMode,
  },
  ['push', 'unshift', 'read', 'pause', 'resume', 'pipe', 'unpipe'],
);

/**
 * Sorts out `(chunk, encoding, callback)`, of which the callback may come early.
 * @param {any[]} args
 */
function writeArguments([chunk, encoding, callback]) {
  if (typeof encoding === 'function') return [chunk, undefined, encoding];
  return [chunk, encoding, typeof callback === 'function' ? callback : undefined];
}

/** @type {ThisType<AnyStream> & Record<string, (...args: any[]) => unknown>} */
const writableMembers = {
  _write(chunk, encoding, callback) {
    if (!this._writev) throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_write()');
    this._writev([{ chunk, encoding }], callback);
  },
  write(...args) {
    return this._writableState.write(...writeArguments(args)) === true;
  },
  end(...args) {
    if (typeof args[0] === 'function') args.unshift(undefined);
    this._writableState.end(...writeArguments(args));
    return this;
  },
  cork() {
    this._writableState.cork();
  },
  uncork() {
    this._writableState.uncork();
  },
  setDefaultEncoding(encoding) {
    requireEncoding(encoding);
    this._writableState.defaultEncoding = encoding.toLowerCase();
    return this;
  },
};
complete(
  writableMembers,
  'writable',
  {
    '': (state) => !state.isDisabled && !state.life.isBroken && !state.ending,
    Aborted: (state) => !state.isDisabled && state.life.isBroken && !state.finished,
    Buffer: (state) => state.getBuffer(),
    Corked: (state) => state.corked,
    Ended: (state) => state.ending,
    Finished: (state) => state.finished,
    HighWaterMark: (state) => state.highWaterMark,
    Length: (state) => state.length,
    NeedDrain: (state) => state.needDrain && !state.ending && !state.life.destroyed,
    ObjectMode: (state) => state.objectMode,
  },
  ['write', 'end', 'cork', 'uncork'],
);

export const Readable = streamClass('Readable', Stream, (stream, options) =>
  setUp(stream, options, { reads: true }),
);
export const Writable = streamClass('Writable', Stream, (stream, options) =>
  setUp(stream, options, { writes: true }),
);
export const Duplex = streamClass('Duplex', Readable, (stream, options) =>
  setUp(stream, options, { reads: true, writes: true }),
);
for (const [Class, members] of [
  [Readable, lifeMembers],
  [Readable, readableMembers],
  [Writable, lifeMembers],
  [Writable, writableMembers],
  [Duplex, writableMembers],
]) {
  addMembers(Class.prototype, members);
}

define(Writable.prototype, {
  /** @this {AnyStream} */
  pipe() {
    this._writableState.life.fail(streamError('ERR_STREAM_CANNOT_PIPE'));
  },
});

// A duplex descends from Readable alone, yet counts as a Writable.
define(Writable, {
  /**
   * @this {Function}
   * @param {any} value
   */
  [Symbol.hasInstance](value) {
    if (Reflect.apply(Function.prototype[Symbol.hasInstance], this, [value])) return true;
    return this === Writable && value?._writableState instanceof WriteSide;
  },
});

/** A transform's write that is done, but is not called back until there is room to read into. */
const HELD = Symbol('held callback');

/**
 * @param {AnyStream} stream
 * @param {Callback} [callback]
 */
function flushTransform(stream, callback) {
  /** @type {Callback} */
  const done = (error, chunk) => {
    if (error) return callback ? callback(error) : stream.destroy(error);
    if (chunk != null) stream.push(chunk);
    stream.push(null);
    return callback?.();
  };
  if (typeof stream._flush === 'function' && !stream.destroyed) stream._flush(doneCallback(done));
  else done();
}

/**
 * @param {AnyStream} stream
 * @param {Options} given
 */
function setUpTransform(stream, given) {
  // With no room to read into, there is no sense in a buffer of writes either.
  const isTight = (given.highWaterMark ?? given.readableHighWaterMark) === 0;
  const writableHighWaterMark = given.writableHighWaterMark || 0;
  const tight = { highWaterMark: null, readableHighWaterMark: 0, writableHighWaterMark };
  setUp(stream, isTight ? { ...given, ...tight } : given, {
    reads: true,
    writes: true,
    transforms: true,
  });
  stream._readableState.expectPushes();
  define(stream, { [HELD]: undefined });
  adoptMethods(stream, given, ['transform', 'flush']);
  stream.on('prefinish', () => stream._final === transformMembers._final || flushTransform(stream));
}

/** @type {ThisType<AnyStream> & Record<string, (...args: any[]) => unknown>} */
const transformMembers = {
  _transform() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_transform()');
  },
  _write(chunk, encoding, callback) {
    const { _readableState: output, _writableState: input } = this;
    const before = output.length;
    /** @type {Callback} */
    const done = (error, result) => {
      if (error) return callback(error);
      if (result != null) this.push(result);
      if (output.ended) return deferStep('written', () => callback());
      const hasRoom = output.length === before || output.length < output.highWaterMark;
      if (input.ended || hasRoom) return callback();
      this[HELD] = callback;
      return undefined;
    };
    this._transform(chunk, encoding, doneCallback(done));
  },
  _read() {
    const callback = this[HELD];
    this[HELD] = undefined;
    callback?.();
  },
  _final(callback) {
    flushTransform(this, callback);
  },
};

export const Transform = streamClass('Transform', Duplex, setUpTransform);
export const PassThrough = streamClass('PassThrough', Transform, setUpTransform);
addMembers(Transform.prototype, transformMembers);
define(PassThrough.prototype, {
  /** @type {(chunk: unknown, encoding: string, done: Callback) => void} */
  _transform: (chunk, _, done) => done(null, chunk),
});

/**
 * @param {string} path
 * @param {string} name
 */
const lazily =
  (path, name) =>
  (/** @type {unknown[]} */ ...args) =>
    load(`node/streams/${path}.js`)[name](...args);

Readable.from = builtin(
  'Readable.from',
  /** @type {(iterable: unknown, options?: Options) => AnyStream} */
  (iterable, options) => readFrom(Readable, iterable, options),
);
Duplex.from = builtin('Duplex.from', lazily('compose', 'duplexFrom'));
for (const Class of [Readable, Writable, Duplex]) {
  for (const name of ['toWeb', 'fromWeb']) {
    const adapt = lazily(
      'web-adapters',
      `${Class.name.toLowerCase()}${name[0].toUpperCase()}${name.slice(1)}`,
    );
    Class[name] = builtin(`${Class.name}.${name}`, adapt);
  }
}
