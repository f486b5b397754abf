// Node.js's global object.

import { define, defineLazily, enqueue, load, setHooks, setRef, startTimer } from '../core.js';
import { Reflect, Symbol } from '../intrinsics.js';
import { platform } from '../web/platform.js';
import '../web/globals.js';
import { addUnsupported } from './errors.js';
import { beforeExit, drained, exit, handled, rejected, uncaught } from './lifecycle.js';
import { commonJs, resolveImport } from './loader.js';
import process from './process.js';
import { defer } from './ticks.js';
import * as timers from './timers.js';

const { setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate } =
  timers;

define(globalThis, { global: globalThis, process, navigator: { userAgent: 'Node.js/24' } });
Object.assign(globalThis, { setTimeout, setInterval, setImmediate });
Object.assign(globalThis, { clearTimeout, clearInterval, clearImmediate });
Object.defineProperty(globalThis, Symbol.toStringTag, { value: 'global', configurable: true });
defineLazily(globalThis, 'node/buffer.js', ['Buffer']);
addUnsupported(
  globalThis,
  '',
  'AsyncDisposableStack DisposableStack ' +
    'CompressionStream DecompressionStream PerformanceObserver ReadableStream TextDecoderStream ' +
    'TextEncoderStream TransformStream URLPattern WebSocket WritableStream',
);

Object.assign(platform, {
  baseUrl: undefined,
  showsListeners: false,
  queue: 'poll',
  callListener(callback, self, args) {
    try {
      return Reflect.apply(callback, self, args);
    } catch (error) {
      defer('throw', () => {
        throw error;
      });
      return undefined;
    }
  },
  startTimeout: (job, delay) => setRef(startTimer(job, delay, false), false),
  readBody: (job) => enqueue('microtask', job),
  networkError: (url) => load('node/http-fetch.js').networkError(url),
  intercept: (request, respond) => load('node/http-fetch.js').intercept(request, respond),
});

setHooks({
  uncaught,
  rejected,
  handled,
  drained,
  beforeExit,
  exit,
  commonJs,
  resolveImport,
  input(action, target, text) {
    if (action === 'request') load('node/http-server.js').visit(Number(target), text);
  },
});
