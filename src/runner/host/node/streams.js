// As much of Node.js's streams as HTTP messages and files need. There is no back pressure.

import { define } from '../core.js';
import { Symbol } from '../intrinsics.js';
import { defer as deferPromise } from '../web/idl.js';
import { Buffer } from './buffer.js';
import { HostEmitter } from './emitter.js';
import { codedError, invalidType } from './errors.js';
import { defer, deferEvent, deferIfHeard } from './ticks.js';

/** Sorts out `(chunk, encoding, callback)`, of which the last two or all three may be left out. */
export function readWriteArguments(args, needsChunk) {
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
  const [data, encoding] = args;
  if (!needsChunk && !data) return { chunk: Buffer.alloc(0), callback };
  if (typeof data !== 'string' && !(data instanceof Uint8Array)) {
    throw invalidType('chunk', 'of type string or an instance of Buffer or Uint8Array', data);
  }
  return { chunk: Buffer.from(data, encoding), callback };
}

export function refuseLateWrite(stream) {
  deferEvent(stream, 'error', codedError(Error, 'ERR_STREAM_WRITE_AFTER_END', 'write after end'));
}

export class Readable extends HostEmitter {
  #held = [];
  #encoding;
  #undecoded = Buffer.alloc(0);
  #flowing = null;
  #resuming = false;
  #complete = false;
  #ending = false;

  constructor() {
    super();
    define(this, { readableEnded: false, destroyed: false });
  }

  /** Takes a chunk, or null at the end. */
  push(chunk) {
    if (chunk === null) this.#complete = true;
    else if (chunk.length > 0) this.#held.push(chunk);
    if (!this.#resuming) this.#flow();
  }

  /** Called when a consumer wants more than is held. */
  _read() {}

  /** Releases what the stream holds, and calls `done` after that. */
  _destroy(error, done) {
    if (error) defer("emit('close')", done);
    else deferIfHeard(this, ['close'], "emit('close')", done);
  }

  #decode(chunk) {
    if (!this.#encoding) return chunk;
    const bytes = Buffer.concat([this.#undecoded, chunk]);
    // A character that is cut in two waits for the next chunk.
    const tail = /^utf-?8$/i.test(this.#encoding) ? bytes.subarray(-3).toString('latin1') : '';
    const cut = /([\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})?$/.exec(tail)[0]
      .length;
    this.#undecoded = bytes.subarray(bytes.length - cut);
    return bytes.toString(this.#encoding, 0, bytes.length - cut);
  }

  #flow() {
    const isOpen = () => this.#flowing && !this.destroyed;
    while (isOpen() && this.#held.length > 0) {
      const data = this.#decode(this.#held.shift());
      this.#endIfSpent();
      if (data.length > 0) this.emit('data', data);
    }
    if (!isOpen()) return;
    if (this.#complete) this.#endIfSpent();
    else this._read();
  }

  #endIfSpent() {
    if (this.#ending || !this.#complete || this.#held.length > 0) return;
    this.#ending = true;
    defer("emit('end')", () => {
      this.readableEnded = true;
      this.emit('end');
      this.destroy();
    });
  }

  on(name, listener) {
    super.on(name, listener);
    return name === 'data' && this.#flowing !== false ? this.resume() : this;
  }

  addListener(name, listener) {
    return this.on(name, listener);
  }

  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  resume() {
    if (!this.#flowing && !this.#resuming) {
      this.#resuming = true;
      defer('resume', () => {
        this.#resuming = false;
        this.#flow();
      });
    }
    this.#flowing = true;
    return this;
  }

  pause() {
    this.#flowing = false;
    return this;
  }

  isPaused() {
    return this.#flowing === false;
  }

  pipe(destination, { end = true } = {}) {
    this.on('data', (chunk) => destination.write(chunk));
    if (end) this.once('end', () => destination.end?.());
    return destination;
  }

  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this._destroy(error, () => {
      if (error) this.emit('error', error);
      this.emit('close');
    });
    return this;
  }

  async *[Symbol.asyncIterator]() {
    const chunks = [];
    let failure;
    let change = deferPromise();
    const wake = () => change.resolve();
    this.on('error', (error) => (failure = error)).on('close', wake);
    this.on('data', (chunk) => wake(chunks.push(chunk)));
    try {
      while (chunks.length > 0 || !this.destroyed) {
        if (chunks.length > 0) yield chunks.shift();
        else await (change = deferPromise()).promise;
      }
      if (failure) throw failure;
    } finally {
      this.destroy();
    }
  }
}
