// File streams: each open, chunk and close is one trip to the thread pool.

import { startTrips } from '../core.js';
import { Buffer } from './buffer.js';
import { HostEmitter } from './emitter.js';
import { readOptions } from './fs-operations.js';
import * as volume from './fs-volume.js';
import { basename } from './path.js';
import { Readable, readWriteArguments, refuseLateWrite } from './streams.js';
import { defer } from './ticks.js';

const CHUNK_BYTES = 64 * 1024;

/** Runs a stream's trips one after another, starting from a tick as Node.js does. */
class Trips {
  #path;
  #detail;
  #waiting = [];
  #busy = true;

  constructor(path, detail) {
    this.#path = path;
    this.#detail = detail;
    defer('open', () => this.#startNext());
  }

  add(name, action) {
    this.#waiting.push({ name, action });
    if (!this.#busy) this.#startNext();
  }

  #startNext() {
    const trip = this.#waiting.shift();
    this.#busy = trip !== undefined;
    if (!trip) return;
    const run = () => {
      this.#startNext();
      trip.action();
    };
    const label = `${trip.name}('${basename(this.#path)}')`;
    startTrips({ origin: 'file', label, detail: this.#detail, run }, 1);
  }
}

/** Emits the outcome of `open`. Returns whether it succeeded. */
function announceOpen(stream, open) {
  try {
    open();
  } catch (error) {
    stream.destroy(error);
    return false;
  }
  stream.emit('open');
  stream.emit('ready');
  return true;
}

export class ReadStream extends Readable {
  #trips;
  #unread;
  #chunkBytes;
  #reading = false;

  constructor(path, options) {
    super();
    const {
      encoding,
      highWaterMark = CHUNK_BYTES,
      start = 0,
      end = Infinity,
    } = readOptions(options);
    this.path = volume.toPath(path);
    this.setEncoding(encoding);
    this.#chunkBytes = highWaterMark;
    this.#trips = new Trips(this.path, 'fs.createReadStream');
    this.#trips.add('open', () =>
      announceOpen(this, () => (this.#unread = volume.read(this.path).subarray(start, end + 1))),
    );
  }

  _read() {
    if (this.#reading) return;
    this.#reading = true;
    this.#trips.add('read', () => {
      if (this.destroyed) return;
      const chunk = this.#unread.subarray(0, this.#chunkBytes);
      this.#unread = this.#unread.subarray(chunk.length);
      this.#reading = false;
      this.push(chunk.length > 0 ? chunk : null);
    });
  }

  _destroy(error, done) {
    this.#trips.add('close', () => super._destroy(error, done));
  }

  close(callback) {
    if (callback) this.once('close', callback);
    this.destroy();
  }
}

export class WriteStream extends HostEmitter {
  #trips;

  constructor(path, options) {
    super();
    const { flags = 'w' } = readOptions(options);
    this.path = volume.toPath(path);
    this.writableEnded = false;
    this.destroyed = false;
    this.#trips = new Trips(this.path, 'fs.createWriteStream');
    this.#trips.add('open', () =>
      announceOpen(this, () => volume.write(this.path, Buffer.alloc(0), flags)),
    );
  }

  #send(chunk, callback) {
    this.#trips.add('write', () => {
      if (this.destroyed) return;
      volume.write(this.path, chunk, 'a');
      callback?.();
    });
  }

  write(...args) {
    const { chunk, callback } = readWriteArguments(args, true);
    if (this.writableEnded) refuseLateWrite(this);
    else this.#send(chunk, callback);
    return !this.writableEnded;
  }

  end(...args) {
    const { chunk, callback } = readWriteArguments(args, false);
    if (this.writableEnded) return this;
    this.writableEnded = true;
    if (callback) this.once('finish', callback);
    this.#send(chunk, () =>
      defer("emit('finish')", () => {
        this.emit('finish');
        this.destroy();
      }),
    );
    return this;
  }

  close(callback) {
    if (callback) this.once('close', callback);
    this.end();
  }

  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.#trips.add('close', () => {
      if (error) this.emit('error', error);
      this.emit('close');
    });
    return this;
  }
}
