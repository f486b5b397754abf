// The body of a request or a response. Its owner's state has `body`, as bytes or null, `isRead`,
// `headers` and perhaps a `signal`. Once it has a `stream`, that holds the bytes instead.

import { builtin, define, load, world } from '../core.js';
import { Array, JSON, Symbol, defineProperty } from '../intrinsics.js';
import { Blob, READERS, bytesOf, createBlob, readLater } from './blob.js';
import { isBufferSource, toBytes } from './encoding.js';
import { FormData } from './form-data.js';
import { create, defer, stateOf, states } from './idl.js';
import { URLSearchParams, parseQuery } from './search-params.js';

const BOUNDARY = '----CirandaFormBoundary';
const FORM_TYPE = 'application/x-www-form-urlencoded';
const FORM_PART = /name="(.*?)".*?\r\n\r\n(.*?)\r\n------CirandaFormBoundary/gs;

function toMultipart(form) {
  const parts = Array.from(form, ([name, value]) => {
    const head = `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n`;
    return `${toBytes(head)}${bytesOf(value)}\r\n`;
  });
  return `${parts.join('')}--${BOUNDARY}--\r\n`;
}

/** The names and values of a form sent as a body of that `type`, or null if it is no form. */
export function parseForm(text, type) {
  if (type?.startsWith(FORM_TYPE)) return parseQuery(text);
  if (type?.includes(BOUNDARY))
    return Array.from(text.matchAll(FORM_PART), (part) => part.slice(1));
  return null;
}

function typeOf(body) {
  if (body instanceof Blob) return body.type;
  if (body instanceof FormData) return `multipart/form-data; boundary=${BOUNDARY}`;
  if (body instanceof URLSearchParams) return `${FORM_TYPE};charset=UTF-8`;
  return isBufferSource(body) ? '' : 'text/plain;charset=UTF-8';
}

/** The bytes of `body`, whose type goes into `headers` unless they name one. */
export function extractBody(body, headers) {
  if (body === undefined || body === null) return null;
  const type = typeOf(body);
  if (type && !headers.has('content-type')) headers.set('content-type', type);
  return body instanceof FormData ? toMultipart(body) : bytesOf(body);
}

const streams = () => load('web/streams/bodies.js');

/** The state's `body` and `stream` for `content`, which may be a stream. */
export function takeBody(content, headers) {
  if (typeof content?.getReader === 'function' && states.has(content)) {
    requireUnused({ stream: content });
    return { body: '', stream: content };
  }
  if (world.runtime === 'node' && content?.[Symbol.asyncIterator])
    return { body: '', stream: streams().streamOfIterable(content) };
  return { body: extractBody(content, headers) };
}

/** The `body` and `stream` of a clone. */
export function shareBody(state) {
  requireUnused(state);
  if (!state.stream) return { body: state.body };
  const [own, other] = streams().teeBody(state.stream);
  state.stream = own;
  return { body: state.body, stream: other };
}

/** Calls back with all the bytes of the state's `stream`. */
export const collect = (state, onBytes, onError) =>
  streams().readAll(state.stream, onBytes, onError);

const BODY_READERS = {
  ...READERS,
  json: (bytes) => JSON.parse(READERS.text(bytes)),
  blob: (bytes, type) => createBlob(bytes, type ?? ''),
  formData(bytes, type) {
    const pairs = parseForm(READERS.text(bytes), type);
    if (!pairs) throw new TypeError('The body is not a form.');
    return create(FormData, { pairs });
  },
};

const isUsed = ({ isRead, stream }) => Boolean(isRead || (stream && stateOf(stream).isDisturbed));

export function requireUnused(state) {
  if (isUsed(state) || state.stream?.locked) throw new TypeError('Body has already been read');
}

function readStream(state, reader) {
  const { promise, resolve, reject } = defer();
  function onBytes(bytes) {
    try {
      resolve(reader(bytes, state.headers.get('content-type')));
    } catch (error) {
      reject(error);
    }
  }
  collect(state, onBytes, reject);
  return promise;
}

function read(state, label, reader) {
  const { body, headers, signal } = state;
  try {
    requireUnused(state);
    signal?.throwIfAborted();
  } catch (error) {
    const { promise, reject } = defer();
    reject(error);
    return promise;
  }
  state.isRead = body !== null;
  if (state.stream) return readStream(state, reader);
  return readLater('network', `${label}()`, () => {
    signal?.throwIfAborted();
    return reader(body ?? '', headers.get('content-type'));
  });
}

/** Gives a class `json()`, `text()` and their kin, whose frames start with `prefix`. */
export function holdBody(Class, prefix) {
  for (const name of Object.keys(BODY_READERS)) {
    const label = prefix + name;
    define(Class.prototype, {
      [name]: builtin(label, function () {
        return read(stateOf(this), label, BODY_READERS[name]);
      }),
    });
  }
  defineProperty(Class.prototype, 'body', {
    get() {
      const state = stateOf(this);
      if (state.body === null) return null;
      state.stream ??= streams().streamOf(state.isRead ? '' : state.body, 'network', state.signal);
      if (state.isRead && !state.stream.locked) state.stream.getReader();
      return state.stream;
    },
    configurable: true,
  });
  defineProperty(Class.prototype, 'bodyUsed', {
    get() {
      return isUsed(stateOf(this));
    },
    enumerable: true,
    configurable: true,
  });
}
