// File streams: each open, chunk and close is one trip to the thread pool.

import { Buffer } from './buffer.js';
import { catchUpWithPool, readOptions } from './fs-operations.js';
import * as volume from './fs-volume.js';
import { basename } from './path.js';
import { startWork } from './pool.js';
import { streamError } from './streams/base.js';
import { Readable, Writable } from './streams/classes.js';
import { finished } from './streams/finished.js';

const CHUNK_BYTES = 64 * 1024;
let lastDescriptor = 16;

/** One open file, which does one thing at a time. */
class File {
  #stream;
  #detail;
  #isBusy = false;
  #afterTrip;

  constructor(stream, path, detail) {
    this.#stream = stream;
    this.#detail = detail;
    Object.assign(stream, { fd: null, path: volume.toPath(path) });
  }

  trip(name, work, done) {
    const run = () => {
      let outcome;
      this.#isBusy = false;
      catchUpWithPool();
      try {
        outcome = [null, work()];
      } catch (error) {
        outcome = [error];
      }
      const close = this.#afterTrip;
      if (!close) return done(...outcome);
      this.#afterTrip = undefined;
      if (name === 'write') done(outcome[0] ?? streamError('ERR_STREAM_DESTROYED', 'write'));
      return close();
    };
    const label = `${name}('${basename(this.#stream.path)}')`;
    this.#isBusy = true;
    startWork({ origin: 'file', label, detail: this.#detail, run });
  }

  open(work, done) {
    this.trip('open', work, (error) => {
      if (error) return done(error);
      this.#stream.fd = ++lastDescriptor;
      done();
      this.#stream.emit('open', this.#stream.fd);
      return this.#stream.emit('ready');
    });
  }

  close(error, done) {
    if (this.#isBusy) {
      this.#afterTrip = () => this.close(error, done);
    } else if (this.#stream.fd === null) {
      done(error);
    } else {
      this.#stream.fd = null;
      this.trip('close', Boolean, () => done(error));
    }
  }
}

export class ReadStream extends Readable {
  #file;
  #contents;
  #range;

  constructor(path, given) {
    const { start = 0, end = Infinity, autoClose, ...options } = readOptions(given);
    super({ highWaterMark: CHUNK_BYTES, ...options, autoDestroy: autoClose });
    this.#file = new File(this, path, 'fs.createReadStream');
    this.#range = [start, end + 1];
    this.bytesRead = 0;
  }

  get pending() {
    return this.fd === null;
  }

  _construct(done) {
    this.#file.open(() => (this.#contents = volume.open(this.path)), done);
  }

  _read(size) {
    const start = this.#range[0] + this.bytesRead;
    const end = Math.min(start + size, this.#range[1]);
    if (start >= end) {
      this.push(null);
      return;
    }
    const work = () => Buffer.from(this.#contents().subarray(start, end));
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
    const { flags = 'w', encoding, autoClose, ...options } = readOptions(given);
    super({ ...options, defaultEncoding: encoding, autoDestroy: autoClose });
    this.#file = new File(this, path, 'fs.createWriteStream');
    this.flags = flags;
    this.bytesWritten = 0;
  }

  get pending() {
    return this.fd === null;
  }

  _construct(done) {
    this.#file.open(() => volume.write(this.path, Buffer.alloc(0), this.flags), done);
  }

  _writev(writes, done) {
    const bytes = Buffer.concat(writes.map(({ chunk }) => chunk));
    const work = () => {
      volume.write(this.path, bytes, 'a');
      this.bytesWritten += bytes.length;
    };
    this.#file.trip('write', work, (error) => done(error));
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
