// `request` and `get`, for both `http` and `https`.

import { builtin } from '../core.js';
import { onAbort } from '../web/abort.js';
import { URL } from '../web/url.js';
import { Buffer } from './buffer.js';
import { AbortError, codedError, connectionReset } from './errors.js';
import {
  IncomingMessage,
  OutgoingMessage,
  Socket,
  readWriteArguments,
  refuseLateWrite,
} from './http-messages.js';
import { connectionRefused, send } from './http-transport.js';
import { deferEvent, deferIfHeard } from './ticks.js';
import { Timeout } from './timer-handles.js';

function readArguments(scheme, args) {
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
  const base = new URL(
    typeof args[0] === 'string' || args[0] instanceof URL ? args.shift() : `${scheme}://localhost`,
  );
  const options = args[0] ?? {};
  const protocol = options.protocol ?? base.protocol;
  if (protocol !== `${scheme}:`) {
    throw codedError(
      TypeError,
      'ERR_INVALID_PROTOCOL',
      `Protocol "${protocol}" not supported. Expected "${scheme}:"`,
    );
  }
  const host = (options.hostname ?? options.host ?? base.hostname).replace(
    /^[^[].*:.*:.*|^::.*/,
    '[$&]',
  );
  const url = new URL(
    `${protocol}//${host}:${options.port ?? base.port}${options.path ?? base.pathname + base.search}`,
  );
  return { url, options, callback };
}

export class ClientRequest extends OutgoingMessage {
  #url;
  #detail;
  #chunks = [];
  #abort;
  #response;
  #timer;

  constructor({ url, options, callback }, detail) {
    super();
    this.#url = url;
    this.#detail = detail;
    this.method = (options.method ?? 'GET').toUpperCase();
    this.path = url.pathname + url.search;
    this.host = url.hostname;
    this.destroyed = false;
    this.socket = new Socket(() => this.#hangUp());
    this.socket.on('close', () => this._emitClose());

    for (const [name, value] of Object.entries(options.headers ?? {})) this.setHeader(name, value);
    if (callback) this.once('response', callback);
    if (options.timeout) this.setTimeout(options.timeout);
    const { signal } = options;
    if (signal?.aborted) this.destroy(new AbortError(signal));
    else if (signal) onAbort(signal, () => this.destroy(new AbortError(signal)));
  }

  write(...args) {
    const { chunk } = readWriteArguments(args, true);
    if (this.writableEnded) refuseLateWrite(this);
    else this.#chunks.push(chunk);
    return !this.writableEnded;
  }

  /** The request leaves only now, with all that was written. */
  end(...args) {
    const { chunk, callback } = readWriteArguments(args, false);
    if (this.writableEnded || this.destroyed) return this;
    this.writableEnded = true;

    const defaults = { host: this.#url.host, connection: 'keep-alive' };
    if (this.#chunks.length > 0 && !this.hasHeader('content-length'))
      defaults['transfer-encoding'] = 'chunked';
    else if (chunk.length > 0 || /^(POST|PUT|PATCH)$/.test(this.method))
      defaults['content-length'] = chunk.length;
    const chunks = [...this.#chunks, chunk].filter((part) => part.length > 0);
    const request = {
      method: this.method,
      url: this.#url,
      headers: this._sealHeaders(defaults),
      chunks,
    };
    const refuse = () => this.#fail(connectionRefused(this.#url));
    this.#abort = send(request, this.#detail, (packet) => this.#receive(packet), refuse);

    if (callback) this.once('finish', callback);
    deferIfHeard(this, ['finish'], "emit('finish')", () => this.emit('finish'));
    return this;
  }

  #receive({ head, chunk, last }) {
    if (!chunk) {
      this.destroy();
      return;
    }
    if (last) this.#timer?.close();
    else this.#timer?.refresh();
    if (head) {
      const fields = { statusCode: head.status, statusMessage: head.statusText };
      this.#response = new IncomingMessage(this.socket, head.headers, fields);
      if (this.listenerCount('close') > 0)
        this.#response.on('close', () => this.socket.destroyed || this.emit('close'));
      if (!this.emit('response', this.#response)) this.#response.resume();
    }
    if (chunk.length > 0) this.#response.push(Buffer.from(chunk));
    if (last) this.#response.push(null);
  }

  #fail(error) {
    this.destroyed = true;
    this.socket.destroy();
    deferEvent(this, 'error', error);
  }

  #hangUp() {
    const wasAsked = this.destroyed;
    const response = this.#response;
    this.destroyed = true;
    this.#timer?.close();
    if (response?.complete) return;
    this.#abort?.();
    // Node.js reports these once the socket has closed.
    this.socket.prependListener('close', () => {
      if (response) response.destroy(connectionReset('aborted'));
      else if (!wasAsked) this.emit('error', connectionReset('socket hang up'));
    });
  }

  destroy(error) {
    if (this.destroyed || this.#response?.complete) return this;
    if (error) this.#fail(error);
    else this.socket.destroy();
    return this;
  }

  abort() {
    this.destroy();
  }

  setTimeout(delay, callback) {
    if (callback) this.once('timeout', callback);
    const job = { origin: 'timeout', label: "emit('timeout')", detail: 'request.setTimeout' };
    this.#timer?.close();
    this.#timer =
      delay > 0
        ? new Timeout(job, () => this.emit('timeout'), [], delay, false).unref()
        : undefined;
    return this;
  }
}
ClientRequest.prototype.end = builtin('request.end', ClientRequest.prototype.end);

export function clientOf(scheme) {
  const open = (name, args) => new ClientRequest(readArguments(scheme, args), `${scheme}.${name}`);
  return {
    request: builtin(`${scheme}.request`, (...args) => open('request', args)),
    get: builtin(`${scheme}.get`, (...args) => open('get', args).end()),
  };
}
