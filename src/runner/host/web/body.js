// The body of a request or a response. Its owner's state has `body`, as bytes or null, `bodyUsed`,
// `headers` and perhaps a `signal`.

import { builtin, define, note } from '../core.js';
import { Array, JSON, Symbol, defineProperty } from '../intrinsics.js';
import { Blob, READERS, bytesOf, createBlob, readLater } from './blob.js';
import { DOMException } from './dom-exception.js';
import { isBufferSource, toBytes } from './encoding.js';
import { FormData } from './form-data.js';
import { create, defer, stateOf } from './idl.js';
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

export function requireUnused(state) {
  if (state.bodyUsed) throw new TypeError('Body has already been read');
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
  state.bodyUsed = body !== null;
  return readLater('network', `${label}()`, () => {
    signal?.throwIfAborted();
    return reader(body ?? '', headers.get('content-type'));
  });
}

function refuseStream() {
  note('unsupported', 'ReadableStream');
  throw new DOMException('Ciranda does not simulate ReadableStream.', 'NotSupportedError');
}

class ReadableStream {}
for (const key of ['getReader', 'pipeThrough', 'pipeTo', 'tee', 'cancel', Symbol.asyncIterator]) {
  define(ReadableStream.prototype, { [key]: refuseStream });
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
      return state.body === null ? null : (state.stream ??= new ReadableStream());
    },
    configurable: true,
  });
}
