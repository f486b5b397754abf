// What the two ends of an HTTP exchange share.

import { define, enqueue } from '../core.js';
import { Map } from '../intrinsics.js';
import { HostEmitter } from './emitter.js';
import { codedError } from './errors.js';
import { Readable } from './streams.js';

/** What a packet takes from one end to the other. */
export const HOP_MS = 1;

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
    super.push(chunk);
  }
}

export class OutgoingMessage extends HostEmitter {
  #headers = new Map();

  constructor() {
    super();
    define(this, { headersSent: false, writableEnded: false });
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
