// File streams: each open, chunk and close is one trip to the thread pool.

import { Buffer } from './buffer.js';
import * as descriptors from './fs-descriptors.js';
import { callOf, readOptions, start } from './fs-operations.js';
import { toPath } from './fs-volume.js';
import { streamError } from './streams/base.js';
import { Readable, Writable } from './streams/classes.js';
import { finished } from './streams/finished.js';

const CHUNK_BYTES = 64 * 1024;

/** A stream's file, which does one thing at a time. */
class File {
  #stream;
  #detail;
  #path;
  #handle;
  #isBusy = false;
  #afterTrip;

  /** `fd` is a descriptor or a handle, for a file that is already open. */
  constructor(stream, path, fd, detail) {
    this.#stream = stream;
    this.#detail = detail;
    this.#handle = typeof fd === 'object' ? fd : undefined;
    stream.fd = fd?.fd ?? fd ?? null;
    if (stream.fd === null) stream.path = toPath(path);
    this.#path = stream.path ?? descriptors.pathOf(stream.fd);
  }

  trip(name, work, done) {
    const { fd } = this.#stream;
    const names = { label: callOf(name, this.#path), detail: this.#detail, isFrame: true };
    this.#isBusy = true;
    start({ perform: () => work(fd) }, names, (error, result) => {
      const close = this.#afterTrip;
      this.#isBusy = false;
      this.#afterTrip = undefined;
      if (!close) return done(error, result);
      if (name === 'write') done(error ?? streamError('ERR_STREAM_DESTROYED', 'write'));
      return close();
    });
  }

  open(flags, done) {
    const stream = this.#stream;
    if (stream.fd !== null) return done();
    return this.trip(
      'open',
      () => descriptors.open(this.#path, flags),
      (error, fd) => {
        if (error) return done(error);
        stream.fd = fd;
        done();
        stream.emit('open', fd);
        return stream.emit('ready');
      },
    );
  }

  close(error, done) {
    if (this.#isBusy) {
      this.#afterTrip = () => this.close(error, done);
    } else if (this.#stream.fd === null) {
      done(error);
    } else {
      this.trip('close', descriptors.close, () => done(error));
      this.#stream.fd = null;
      if (this.#handle) this.#handle.fd = -1;
    }
  }
}

export class ReadStream extends Readable {
  #file;

  constructor(path, given) {
    const {
      start: first,
      end = Infinity,
      flags = 'r',
      fd,
      autoClose,
      ...options
    } = readOptions(given);
    super({ highWaterMark: CHUNK_BYTES, ...options, autoDestroy: autoClose });
    this.#file = new File(this, path, fd, 'fs.createReadStream');
    Object.assign(this, { flags, start: first, end, bytesRead: 0 });
  }

  get pending() {
    return this.fd === null;
  }

  _construct(done) {
    this.#file.open(this.flags, done);
  }

  _read(size) {
    const position = this.start === undefined ? undefined : this.start + this.bytesRead;
    const length = Math.min(size, this.end + 1 - (position ?? this.bytesRead));
    if (length <= 0) {
      this.push(null);
      return;
    }
    const work = (fd) => descriptors.read(fd, length, position);
    this.#file.trip('read', work, (error, chunk) => {
      if (error) return this._readableState.life.fail(error);
      this.bytesRead += chunk.length;
      return this.push(chunk.length > 0 ? chunk : null);
    });
  }

  _destroy(error, done) {
    this.#file?.close(error, done);
  }

  close(callback) {
    if (typeof callback === 'function') finished(this, callback);
    this.destroy();
  }
}

export class WriteStream extends Writable {
  #file;

  constructor(path, given) {
    const { flags = 'w', start: first, fd, encoding, autoClose, ...options } = readOptions(given);
    super({ ...options, defaultEncoding: encoding, autoDestroy: autoClose });
    this.#file = new File(this, path, fd, 'fs.createWriteStream');
    Object.assign(this, { flags, start: first, bytesWritten: 0 });
  }

  get pending() {
    return this.fd === null;
  }

  _construct(done) {
    this.#file.open(this.flags, done);
  }

  _writev(writes, done) {
    const chunks = [];
    for (const { chunk } of writes) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    const position = this.start === undefined ? undefined : this.start + this.bytesWritten;
    const work = (fd) => descriptors.write(fd, bytes, position);
    this.#file.trip('write', work, (error, length = 0) => {
      this.bytesWritten += length;
      done(error);
    });
  }

  _destroy(error, done) {
    this.#file?.close(error, done);
  }

  close(callback) {
    if (callback) finished(this, () => callback());
    if (!this._writableState.life.autoDestroy) this.on('finish', () => this.destroy());
    this.end();
  }
}
