import { addUnsupported } from '../common/unsupported.js';
import { block, cancel, now, startWait } from '../core.js';
import { JSON } from '../intrinsics.js';
import { READERS, createBlob } from '../web/blob.js';
import { extractBody } from '../web/body.js';
import { DOMException } from '../web/dom-exception.js';
import { fromBytes, toBytes } from '../web/encoding.js';
import {
  EventTarget,
  defineHandlers,
  fire,
  hideListeners,
  showListeners,
} from '../web/event-target.js';
import { normalizeMethod } from '../web/fetch.js';
import { Headers } from '../web/headers.js';
import { expose, requireArguments, stateOf, states } from '../web/idl.js';
import { platform } from '../web/platform.js';
import { answer } from '../web/routes.js';
import { parseUrl, serializeUrl } from '../web/url.js';
import { ProgressEvent } from './ui-events.js';

const STATES = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };
const { UNSENT, OPENED, HEADERS_RECEIVED, LOADING, DONE } = STATES;
const PROGRESS_TYPES = ['loadstart', 'progress', 'abort', 'error', 'load', 'timeout', 'loadend'];
const NO_REPLY = { status: 0, statusText: '', headers: [], body: '' };

function requireUnsent(state, method) {
  if (state.readyState !== OPENED || state.transfer) {
    throw new DOMException(
      `${method}: the request must be opened and not yet sent.`,
      'InvalidStateError',
    );
  }
}

function refuseTimeout() {
  throw new DOMException('A synchronous request cannot have a timeout.', 'InvalidAccessError');
}

function enter(xhr, readyState) {
  stateOf(xhr).readyState = readyState;
  fire(xhr, 'readystatechange');
}

function progress(target, type, loaded = 0) {
  fire(target, type, { lengthComputable: loaded > 0, loaded, total: loaded }, ProgressEvent);
}

function stopTransfer(state) {
  if (state.transfer?.box) cancel(state.transfer.box);
  state.transfer = null;
}

function finish(xhr, type, size) {
  const state = stateOf(xhr);
  state.transfer = null;
  enter(xhr, DONE);
  progress(xhr, type, size);
  progress(xhr, 'loadend', size);
  if (state.readyState === DONE) [xhr, state.upload].forEach((target) => hideListeners(target));
}

function fail(xhr, type) {
  stateOf(xhr).reply = NO_REPLY;
  finish(xhr, type, 0);
}

// Any listener may abort or reopen the request, which ends this transfer.
function receive(xhr, transfer, reply) {
  const state = stateOf(xhr);
  const size = toBytes(reply.body).length;
  const sent = transfer.size > 0 ? ['progress', 'load', 'loadend'] : [];
  const stages = [
    () => sent.forEach((type) => progress(state.upload, type, transfer.size)),
    () => {
      state.reply = reply;
      enter(xhr, HEADERS_RECEIVED);
    },
    () => size > 0 && enter(xhr, LOADING),
    () => size > 0 && progress(xhr, 'progress', size),
    () => finish(xhr, 'load', size),
  ];
  for (const stage of stages) if (state.transfer === transfer) stage();
}

function sendAsync(xhr, transfer, reply) {
  const state = stateOf(xhr);
  showListeners(xhr);
  progress(xhr, 'loadstart');
  if (transfer.size > 0) progress(state.upload, 'loadstart');
  if (state.transfer !== transfer) return;

  Object.assign(transfer, { reply, start: now() });
  awaitReply(xhr, transfer);
}

const timesOutOn = ({ timeout }, { reply }) => timeout > 0 && timeout < reply.delay;

function awaitReply(xhr, transfer) {
  const state = stateOf(xhr);
  const { reply } = transfer;
  const timesOut = timesOutOn(state, transfer);
  function run() {
    transfer.box = 0;
    if (timesOut) fail(xhr, 'timeout');
    else if (reply.status === 0) fail(xhr, 'error');
    else receive(xhr, transfer, reply);
  }
  const job = {
    origin: 'network',
    label: `${state.method} ${state.url}`,
    detail: 'XMLHttpRequest',
    fact: 'xhr',
    run,
  };
  transfer.due = transfer.start + (timesOut ? state.timeout : reply.delay);
  transfer.box = startWait(job, transfer.due - now(), 'task', reply.request, state.timeout);
}

function sendSync(xhr, reply) {
  const state = stateOf(xhr);
  block(reply.delay);
  if (reply.status === 0) {
    Object.assign(state, { readyState: DONE, transfer: null });
    throw new DOMException(`Failed to load '${state.url}'.`, 'NetworkError');
  }
  state.reply = reply;
  finish(xhr, 'load', toBytes(reply.body).length);
}

function convertBody(xhr, text) {
  if (xhr.responseType === 'arraybuffer') return READERS.arrayBuffer(toBytes(text));
  if (xhr.responseType === 'blob')
    return createBlob(toBytes(text), xhr.getResponseHeader('content-type') ?? '');
  try {
    return xhr.responseType === 'json' ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

const isText = (xhr) => xhr.responseType === '' || xhr.responseType === 'text';

class XMLHttpRequestUpload extends EventTarget {}
defineHandlers(XMLHttpRequestUpload.prototype, PROGRESS_TYPES);

export class XMLHttpRequest extends EventTarget {
  responseType = '';
  withCredentials = false;

  constructor() {
    super();
    states.set(this, {
      readyState: UNSENT,
      reply: NO_REPLY,
      transfer: null,
      timeout: 0,
      isAsync: true,
      upload: new XMLHttpRequestUpload(),
    });
  }

  open(method, url, ...rest) {
    requireArguments('open', arguments.length, 2);
    const state = stateOf(this);
    if (!parseUrl(url, platform.baseUrl)) throw new DOMException('Invalid URL', 'SyntaxError');
    const isAsync = rest.length === 0 || Boolean(rest[0]);
    if (!isAsync && state.timeout > 0) refuseTimeout();
    stopTransfer(state);
    Object.assign(state, {
      method: normalizeMethod(method),
      url: `${url}`,
      isAsync,
      headers: new Headers(),
      reply: NO_REPLY,
      converted: undefined,
    });
    if (state.readyState !== OPENED) enter(this, OPENED);
  }

  setRequestHeader(name, value) {
    requireUnsent(stateOf(this), 'setRequestHeader');
    stateOf(this).headers.append(name, value);
  }

  send(content = null) {
    const state = stateOf(this);
    requireUnsent(state, 'send');
    const { method, url, headers } = state;
    const bytes = method === 'GET' || method === 'HEAD' ? null : extractBody(content, headers);
    const reply = answer(method, url, bytes && fromBytes(bytes), headers.get('content-type'));
    if (method === 'HEAD') reply.body = '';
    state.transfer = { size: bytes?.length ?? 0 };
    if (state.isAsync) sendAsync(this, state.transfer, reply);
    else sendSync(this, reply);
  }

  abort() {
    const state = stateOf(this);
    if (state.transfer) {
      stopTransfer(state);
      fail(this, 'abort');
    }
    if (state.readyState === DONE) Object.assign(state, { readyState: UNSENT, reply: NO_REPLY });
  }

  getResponseHeader(name) {
    return new Headers(stateOf(this).reply.headers).get(name);
  }

  getAllResponseHeaders() {
    return stateOf(this)
      .reply.headers.map(([name, value]) => `${name}: ${value}\r\n`)
      .join('');
  }

  get timeout() {
    return stateOf(this).timeout;
  }

  /** It counts from `send`, even if it is set later. */
  set timeout(value) {
    const state = stateOf(this);
    const { transfer } = state;
    if (!state.isAsync) refuseTimeout();
    const wasTimingOut = transfer?.box && timesOutOn(state, transfer);
    state.timeout = value >>> 0;
    if (!transfer?.box || transfer.due <= now()) return;
    if (!wasTimingOut && !timesOutOn(state, transfer)) return;
    cancel(transfer.box);
    awaitReply(this, transfer);
  }

  get status() {
    return stateOf(this).reply.status;
  }

  get statusText() {
    return stateOf(this).reply.statusText;
  }

  get responseURL() {
    return this.status === 0 ? '' : serializeUrl(parseUrl(stateOf(this).url, platform.baseUrl));
  }

  get responseText() {
    if (!isText(this)) {
      throw new DOMException(
        "responseText needs a responseType of '' or 'text'.",
        'InvalidStateError',
      );
    }
    return this.readyState >= LOADING ? stateOf(this).reply.body : '';
  }

  get response() {
    const state = stateOf(this);
    if (isText(this)) return this.responseText;
    if (state.readyState !== DONE || this.status === 0) return null;
    return (state.converted ??= convertBody(this, state.reply.body));
  }
}
expose(XMLHttpRequest, {
  fields: ['readyState', 'upload'],
  shown: ['readyState', 'status'],
  frames: ['open', 'send'],
  synchronous: ['abort'],
  prefix: 'xhr.',
  constants: STATES,
});
addUnsupported(XMLHttpRequest.prototype, 'xhr.', 'overrideMimeType responseXML');
defineHandlers(XMLHttpRequest.prototype, ['readystatechange', ...PROGRESS_TYPES]);
