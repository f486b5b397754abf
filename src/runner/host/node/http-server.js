// HTTP servers. No socket is opened: a client in the same snippet reaches one by its port.

import { builtin, cancel, define, setRef, startWait } from '../core.js';
import { Date, JSON, Map, Set } from '../intrinsics.js';
import { STATUS_TEXTS } from '../web/routes.js';
import { Buffer } from './buffer.js';
import { HostEmitter } from './emitter.js';
import { codedError, connectionReset } from './errors.js';
import {
  HOP_MS,
  IncomingMessage,
  OutgoingMessage,
  Socket,
  readWriteArguments,
  refuseLateWrite,
} from './http-messages.js';
import { startWork } from './pool.js';
import { defer, deferEvent, deferIfHeard } from './ticks.js';

const MAX_PORT = 65535;
const MAX_LABELLED_BYTES = 24;
let nextFreePort = 49152;

/** By port: `{box, accept}`. */
const listeners = new Map();

/**
 * @typedef {object} Packet One hop from a server to its client. With no fields, the connection broke.
 * @property {{status: number, statusText: string, headers: [string, string][]}} [head] On the first.
 * @property {Buffer} [chunk]
 * @property {boolean} [last]
 */

function labelOf({ head, chunk, last }) {
  if (!chunk) return 'ECONNRESET';
  const cut = chunk.length > MAX_LABELLED_BYTES ? '…' : '';
  const body = chunk.length > 0 && JSON.stringify(`${chunk}`.slice(0, MAX_LABELLED_BYTES) + cut);
  return (
    [head && `${head.status} ${head.statusText}`, body].filter(Boolean).join(' ') ||
    (last ? 'end' : 'write')
  );
}

export class ServerResponse extends OutgoingMessage {
  #send;
  #head;
  #hasBody;

  constructor(request, send) {
    super();
    this.statusCode = 200;
    define(this, { statusMessage: undefined, destroyed: false, req: request, socket: request.socket });
    define(this, { _closesItself: true });
    this.#send = send;
  }

  #sealHead(length) {
    const status = Number(this.statusCode);
    if (!(status >= 100 && status <= 999)) {
      throw codedError(
        RangeError,
        'ERR_HTTP_INVALID_STATUS_CODE',
        `Invalid status code: ${this.statusCode}`,
      );
    }
    this.#hasBody = this.req.method !== 'HEAD' && status !== 204 && status !== 304;
    this.statusMessage ??= STATUS_TEXTS[status] ?? 'unknown';

    const defaults = {
      date: new Date().toUTCString(),
      connection: 'keep-alive',
      'keep-alive': 'timeout=5',
    };
    if (this.#hasBody && !this.hasHeader('content-length')) {
      Object.assign(
        defaults,
        length === undefined ? { 'transfer-encoding': 'chunked' } : { 'content-length': length },
      );
    }
    this.#head = { status, statusText: this.statusMessage, headers: this._sealHeaders(defaults) };
  }

  #transmit(chunk, last) {
    if (!this.headersSent) this.#sealHead(last ? chunk.length : undefined);
    const body = this.#hasBody ? chunk : Buffer.alloc(0);
    this.#send({ head: this.#head, chunk: body, last });
    this.#head = undefined;
    return this._hold(body.length);
  }

  writeHead(status, ...rest) {
    this._requireUnsent('write');
    this.statusCode = status;
    if (typeof rest[0] === 'string') this.statusMessage = rest.shift();
    for (const [name, value] of Object.entries(rest[0] ?? {})) this.setHeader(name, value);
    this.#sealHead();
    return this;
  }

  flushHeaders() {
    this.#transmit(Buffer.alloc(0), false);
  }

  write(...args) {
    const { chunk, callback } = readWriteArguments(args, true);
    if (this.writableEnded) {
      refuseLateWrite(this);
      return false;
    }
    const hasRoom = this.#transmit(chunk, false);
    if (callback) defer('written', callback);
    return hasRoom && !this.destroyed;
  }

  end(...args) {
    const { chunk, callback } = readWriteArguments(args, false);
    if (this.writableEnded) {
      if (chunk.length > 0) refuseLateWrite(this);
      return this;
    }
    this.#transmit(chunk, true);
    this.writableEnded = true;
    if (callback) this.once('finish', callback);
    deferIfHeard(this, ['finish', 'close'], "emit('finish')", () => {
      // Node.js reads to its end a request that the handler left unread.
      if (!this.req.isPaused()) this.req.resume();
      defer("emit('close')", () => this._emitClose());
      this.emit('finish');
    });
    return this;
  }

  destroy(error) {
    if (!this.destroyed) define(this, { destroyed: true, errored: error });
    this.socket.destroy();
    return this;
  }
}

function readListenArguments(args) {
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
  const { port = 0, host } =
    typeof args[0] === 'object' && args[0] ? args[0] : { port: args[0], host: args[1] };
  if (!Number.isInteger(Number(port)) || port < 0 || port > MAX_PORT) {
    const message = `options.port should be >= 0 and < 65536. Received type ${typeof port} (${port}).`;
    throw codedError(RangeError, 'ERR_SOCKET_BAD_PORT', message);
  }
  return { port: Number(port), host: typeof host === 'string' ? host : undefined, callback };
}

export class Server extends HostEmitter {
  #address = null;
  #box;
  #keepsAlive = true;
  #closing = false;
  #sockets = new Set();

  constructor(...args) {
    super();
    if (typeof args.at(-1) === 'function') this.on('request', args.at(-1));
  }

  get listening() {
    return this.#address !== null;
  }

  address() {
    return this.#address && { ...this.#address };
  }

  listen(...args) {
    const { port, host, callback } = readListenArguments(args);
    if (this.listening) {
      throw codedError(
        Error,
        'ERR_SERVER_ALREADY_LISTEN',
        'Listen method has been called more than once without closing.',
      );
    }
    if (callback) this.once('listening', callback);

    const label = `lookup('${host}')`;
    if (host === undefined) this.#bind(port, '::');
    else if (/^[\d.]+$|:/.test(host)) defer(label, () => this.#bind(port, host));
    else
      startWork({
        origin: 'network',
        label,
        detail: 'dns.lookup',
        run: () => this.#bind(port, '127.0.0.1'),
      });
    return this;
  }

  #bind(wanted, address) {
    const port = wanted || nextFreePort++;
    if (listeners.has(port)) {
      const error = new Error(`listen EADDRINUSE: address already in use ${address}:${port}`);
      deferEvent(
        this,
        'error',
        Object.assign(error, { code: 'EADDRINUSE', errno: -98, syscall: 'listen', address, port }),
      );
      return;
    }
    this.#address = { address, family: address.includes(':') ? 'IPv6' : 'IPv4', port };
    const [callback] = this.listeners('request');
    this.#box = startWait(
      {
        origin: 'server',
        callback,
        label: callback ? undefined : 'server',
        detail: `listen :${port}`,
      },
      Infinity,
      'poll',
    );
    setRef(this.#box, this.#keepsAlive);
    listeners.set(port, {
      box: this.#box,
      accept: (request, receive) => this.#accept(request, receive),
    });
    defer("emit('listening')", () => this.listening && this.emit('listening'));
  }

  #accept({ method, path, headers, chunks }, receive) {
    const hop = (packet, run) =>
      startWait(
        {
          origin: 'network',
          label: labelOf(packet),
          detail: `${method} ${path}`,
          fact: 'to-client',
          run,
        },
        HOP_MS,
        'poll',
      );
    const send = (packet) => {
      if (socket.destroyed && packet.chunk) return;
      hop(packet, () => {
        if (packet.last || !packet.chunk) this.#release(socket);
        receive(packet);
        if (packet.chunk) response._release(packet.chunk.length);
      });
    };
    const socket = new Socket(() => send({}));
    const request = new IncomingMessage(socket, headers, { method, url: path });
    const response = new ServerResponse(request, send);
    socket.on('close', () => {
      if (response.writableEnded) return;
      if (!request.destroyed) request.emit('aborted');
      request.destroy(connectionReset('aborted'));
      response._emitClose();
    });
    this.#sockets.add(socket);

    this.emit('connection', socket);
    this.emit('request', request, response);
    const deliverBody = () => [...chunks, null].forEach((chunk) => request.push(chunk));
    if (chunks.length === 0) deliverBody();
    else hop({ chunk: Buffer.concat(chunks) }, deliverBody);
    return socket;
  }

  #release(socket) {
    this.#sockets.delete(socket);
    if (!this.#closing || this.#sockets.size > 0) return;
    this.#closing = false;
    deferEvent(this, 'close');
  }

  close(callback) {
    const error =
      !this.listening && codedError(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.');
    if (typeof callback === 'function')
      this.once('close', error ? () => callback(error) : callback);
    if (this.listening) {
      listeners.delete(this.#address.port);
      cancel(this.#box);
    }
    this.#address = null;
    this.#closing = true;
    this.#release();
    return this;
  }

  closeAllConnections() {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** A connection ends with its response here, so none is ever idle. */
  closeIdleConnections() {}

  ref() {
    this.#keepsAlive = true;
    if (this.listening) setRef(this.#box, true);
    return this;
  }

  unref() {
    this.#keepsAlive = false;
    if (this.listening) setRef(this.#box, false);
    return this;
  }
}

for (const [{ prototype }, owner, names] of [
  [Server, 'server', ['listen', 'close']],
  [ServerResponse, 'response', ['write', 'end']],
]) {
  for (const name of names) prototype[name] = builtin(`${owner}.${name}`, prototype[name]);
}

/**
 * Hands `{method, path, headers, chunks}` to the server on `port`, which answers with packets to
 * `receive`. Returns the server's socket, or undefined if nothing listens there.
 */
export function connect(port, request, receive) {
  return listeners.get(port)?.accept(request, receive);
}

/** A request from outside the snippet, to the server whose box is `box`. */
export function visit(box, path) {
  const [port] = [...listeners].find(([, listener]) => listener.box === box) ?? [];
  const headers = [['host', `localhost:${port}`]];
  connect(port, { method: 'GET', path: path.replace(/^\/?/, '/'), headers, chunks: [] }, () => {});
}
