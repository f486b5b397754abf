// What the two ends of an HTTP exchange share.

import { define, enqueue } from '../core.js';
import { Map } from '../intrinsics.js';
import { Gauge } from '../web/gauge.js';
import { Buffer } from './buffer.js';
import { HostEmitter } from './emitter.js';
import { codedError, invalidType } from './errors.js';
import { Stream, defaultMarks, streamError } from './streams/base.js';
import { RUNTIMES_OWN, Readable } from './streams/classes.js';
import { deferEvent } from './ticks.js';

/** What a packet takes from one end to the other. */
export const HOP_MS = 1;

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

export function refuseLateWrite(message) {
  deferEvent(message, 'error', streamError('ERR_STREAM_WRITE_AFTER_END'));
}

export class Socket extends HostEmitter {
  #onDestroy;

  constructor(onDestroy) {
    super();
    this.#onDestroy = onDestroy;
    this.remoteAddress = '127.0.0.1';
    this.destroyed = false;
  }

  /** A handle that libuv closes says so in the close phase. */
  destroy() {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.#onDestroy();
    const run = () => this.emit('close', false);
    enqueue('close', { origin: 'event', label: "emit('close')", detail: 'socket.destroy', run });
    return this;
  }
}

export class IncomingMessage extends Readable {
  /** `headers` are pairs, and `fields` are the request's or the response's own. */
  constructor(socket, headers, fields) {
    super();
    // Until someone reads it, it has nothing to top up.
    this._readableState.readingMore = true;
    Object.assign(this, fields, { headers: {} });
    define(this, { socket, httpVersion: '1.1', complete: false });
    for (const [name, value] of headers) {
      const key = name.toLowerCase();
      const values = [this.headers[key] ?? [], value].flat().map(String);
      this.headers[key] = key === 'set-cookie' ? values : values.join(', ');
    }
  }

  push(chunk) {
    if (chunk === null) this.complete = true;
    return super.push(chunk);
  }

  _read() {
    this._readableState.readingMore = false;
  }

  /** As in Node.js, a message whose connection breaks throws nothing if nobody listens. */
  _destroy(error, done) {
    done(this.listenerCount('error') > 0 ? error : null);
  }
}
define(IncomingMessage.prototype, { [RUNTIMES_OWN]: true });

/** As in Node.js, it is written to like a `Writable`, but is not one. */
export class OutgoingMessage extends Stream {
  #headers = new Map();
  #unsent = 0;

  constructor() {
    super();
    const gauge = new Gauge(this.constructor.name, 'writable', true, () => ({
      count: this.#unsent,
      mark: this.writableHighWaterMark,
      flow: this.writableEnded ? 'done' : this.writableNeedDrain ? 'full' : 'open',
    }));
    gauge.isHidden = true;
    define(this, { headersSent: false, writable: true, writableEnded: false, closed: false });
    define(this, { writableNeedDrain: false, writableHighWaterMark: defaultMarks.bytes });
    define(this, { _gauge: gauge });
  }

  get writableFinished() {
    return this.writableEnded;
  }

  get writableLength() {
    return this.#unsent;
  }

  /** Counts bytes that take a hop to leave, and returns whether there is room for more. */
  _hold(length) {
    this.#unsent += length;
    this.writableNeedDrain ||= this.#unsent >= this.writableHighWaterMark;
    this._gauge.show();
    return !this.writableNeedDrain;
  }

  _release(length) {
    const drains = (this.#unsent -= length) === 0 && this.writableNeedDrain;
    if (drains) this.writableNeedDrain = false;
    this._gauge.show();
    if (drains && !this.writableEnded) this.emit('drain');
  }

  _emitClose() {
    this.closed = this.destroyed = true;
    this.emit('close');
  }

  _requireUnsent(verb) {
    if (!this.headersSent) return;
    throw codedError(
      Error,
      'ERR_HTTP_HEADERS_SENT',
      `Cannot ${verb} headers after they are sent to the client`,
    );
  }

  setHeader(name, value) {
    this._requireUnsent('set');
    if (value === undefined) {
      throw codedError(
        TypeError,
        'ERR_HTTP_INVALID_HEADER_VALUE',
        `Invalid value "undefined" for header "${name}"`,
      );
    }
    this.#headers.set(name.toLowerCase(), value);
    return this;
  }

  removeHeader(name) {
    this._requireUnsent('remove');
    this.#headers.delete(name.toLowerCase());
  }

  getHeader(name) {
    return this.#headers.get(name.toLowerCase());
  }

  hasHeader(name) {
    return this.#headers.has(name.toLowerCase());
  }

  getHeaderNames() {
    return [...this.#headers.keys()];
  }

  getHeaders() {
    return { __proto__: null, ...Object.fromEntries(this.#headers) };
  }

  /** Closes the headers, and returns them as pairs with the `defaults` that were not set. */
  _sealHeaders(defaults) {
    this.headersSent = true;
    return [
      ...this.#headers,
      ...Object.entries(defaults).filter(([name]) => !this.hasHeader(name)),
    ];
  }
}
