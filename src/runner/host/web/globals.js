// The globals that browsers and Node.js share. Each file loads when a snippet first needs it.

import { defineLazily } from '../core.js';

const FILES = {
  abort: ['AbortController', 'AbortSignal'],
  blob: ['Blob', 'File'],
  crypto: ['crypto'],
  'dom-exception': ['DOMException'],
  encoding: ['TextEncoder', 'TextDecoder', 'atob', 'btoa'],
  'event-target': ['EventTarget'],
  events: ['Event', 'CustomEvent', 'MessageEvent'],
  fetch: ['fetch', 'Request', 'Response'],
  'form-data': ['FormData'],
  headers: ['Headers'],
  messaging: ['MessageChannel', 'MessagePort', 'BroadcastChannel'],
  'search-params': ['URLSearchParams'],
  'streams/index': (
    'ByteLengthQueuingStrategy CountQueuingStrategy ReadableStream ReadableStreamDefaultController ' +
    'ReadableStreamDefaultReader TextDecoderStream TextEncoderStream TransformStream ' +
    'WritableStream WritableStreamDefaultWriter'
  ).split(' '),
  url: ['URL'],
};

for (const file of Object.keys(FILES)) defineLazily(globalThis, `web/${file}.js`, FILES[file]);
