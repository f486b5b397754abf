import { builtin, cancel, startWait } from '../core.js';
import { JSON } from '../intrinsics.js';
import { AbortSignal, dependOn, onAbort } from './abort.js';
import { bytesOf } from './blob.js';
import { collect, holdBody, requireUnused, shareBody, takeBody } from './body.js';
import { fromBytes } from './encoding.js';
import { Headers, TOKEN, receivedHeaders } from './headers.js';
import { create, defer, expose, requireArguments, stateOf, states } from './idl.js';
import { platform } from './platform.js';
import { answer } from './routes.js';
import { parseUrl, serializeUrl } from './url.js';

const NO_BODY_STATUSES = [204, 205, 304];
const REQUEST_OPTIONS = {
  mode: 'cors',
  credentials: 'same-origin',
  cache: 'default',
  redirect: 'follow',
};

export const normalizeMethod = (method) =>
  /^(delete|get|head|options|post|put)$/i.test(method) ? `${method}`.toUpperCase() : `${method}`;

function resolveUrl(text) {
  const parts = parseUrl(text, platform.baseUrl);
  if (!parts) throw new TypeError(`Failed to parse URL from ${text}`);
  return serializeUrl(parts);
}

function describeRequest(input, init) {
  const source = input instanceof Request ? stateOf(input) : undefined;
  const written = source?.written ?? `${input}`;
  const method = normalizeMethod(init.method ?? source?.method ?? 'GET');
  const headers = new Headers(init.headers ?? source?.headers);
  const given = init.signal ?? source?.signal;
  let { body, stream } = takeBody(init.body, headers);

  if (!TOKEN.test(method)) throw new TypeError(`'${method}' is not a valid HTTP method.`);
  if (given && !(given instanceof AbortSignal)) {
    throw new TypeError("signal is not of type 'AbortSignal'.");
  }
  if (body === null && source && source.body !== null) {
    requireUnused(source);
    source.isRead = true;
    ({ body, stream } = source);
  }
  if (body !== null && (method === 'GET' || method === 'HEAD')) {
    throw new TypeError('Request with GET/HEAD method cannot have body.');
  }
  const request = {
    written,
    url: resolveUrl(written),
    method,
    headers,
    signal: dependOn(given ? [given] : []),
    body,
    stream,
  };
  for (const name of Object.keys(REQUEST_OPTIONS))
    request[name] = init[name] ?? source?.[name] ?? REQUEST_OPTIONS[name];
  return request;
}

function cloneOf(object, Class, copyHeaders) {
  const state = stateOf(object);
  return create(Class, { ...state, headers: copyHeaders(state.headers), ...shareBody(state) });
}

export class Request {
  constructor(input, init) {
    requireArguments('Request', arguments.length, 1);
    states.set(this, describeRequest(input, init ?? {}));
  }

  clone() {
    return cloneOf(this, Request, (headers) => new Headers(headers));
  }
}
expose(Request, {
  fields: ['method', 'url', 'headers', 'signal', ...Object.keys(REQUEST_OPTIONS)],
  shown: ['method', 'url'],
});
holdBody(Request, 'request.');

const describeResponse = (status, rest) => ({
  status,
  statusText: '',
  ok: status >= 200 && status <= 299,
  type: 'default',
  url: '',
  redirected: false,
  body: null,
  ...rest,
});

export class Response {
  constructor(content, init) {
    const status = Number(init?.status ?? 200);
    const headers = new Headers(init?.headers);
    const { body, stream } = takeBody(content, headers);
    if (!(status >= 200 && status <= 599)) {
      throw new RangeError('The status must be in the range of 200 to 599.');
    }
    if (body !== null && NO_BODY_STATUSES.includes(status)) {
      throw new TypeError(`A response with status ${status} cannot have a body.`);
    }
    const statusText = `${init?.statusText ?? ''}`;
    states.set(this, describeResponse(status, { statusText, headers, body, stream }));
  }

  static json(data, init) {
    const headers = new Headers(init?.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(JSON.stringify(data), { ...init, headers });
  }

  static error() {
    return create(Response, describeResponse(0, { type: 'error', headers: receivedHeaders([]) }));
  }

  static redirect(url, status = 302) {
    return new Response(null, { status, headers: { location: resolveUrl(url) } });
  }

  clone() {
    return cloneOf(this, Response, (headers) =>
      stateOf(headers).immutable ? headers : new Headers(headers),
    );
  }
}
expose(Response, {
  fields: ['status', 'statusText', 'ok', 'headers', 'type', 'url', 'redirected'],
  shown: ['status', 'statusText', 'ok', 'url', 'bodyUsed'],
});
holdBody(Response, 'response.');

function receive({ method, url, signal }, { status, statusText, headers, body, stream }) {
  const isEmpty = method === 'HEAD' || NO_BODY_STATUSES.includes(status);
  return create(
    Response,
    describeResponse(status, {
      statusText,
      type: 'basic',
      url: url.replace(/#.*/, ''),
      headers: receivedHeaders(headers),
      body: isEmpty ? null : bytesOf(body),
      stream: isEmpty ? undefined : stream,
      signal,
    }),
  );
}

// Calls `respond` from a later job, and returns what aborts the request.
function send(request, respond) {
  const { method, url, written, signal } = request;
  if (request.stream) return sendStream(request, respond);
  const body = request.body === null ? null : fromBytes(request.body);
  const headers = [...request.headers];
  const abort = platform.intercept({ method, url, headers, body, signal }, respond);
  if (abort) return abort;

  const reply = answer(method, written, body, request.headers.get('content-type'));
  const run = () => respond(reply.status === 0 ? null : reply);
  const job = { origin: 'network', label: `${method} ${written}`, detail: 'fetch', run };
  const box = startWait(job, reply.delay, platform.queue, reply.request);
  return () => cancel(box);
}

/** A request leaves whole, once its stream has ended. */
function sendStream(request, respond) {
  let abort;
  function onBytes(body) {
    if (!request.signal.aborted) abort = send({ ...request, body, stream: undefined }, respond);
  }
  collect(request, onBytes, () => respond(null));
  return () => abort?.();
}

export const fetch = builtin('fetch', function (input, init = undefined) {
  const { promise, resolve, reject } = defer();
  try {
    requireArguments('fetch', arguments.length, 1);
    const request = describeRequest(input, init ?? {});
    request.signal.throwIfAborted();
    const abort = send(request, (reply) => {
      forget();
      if (reply) resolve(receive(request, reply));
      else reject(platform.networkError(request.url));
    });
    const forget = onAbort(request.signal, (reason) => {
      abort();
      reject(reason);
    });
  } catch (error) {
    reject(error);
  }
  return promise;
});
