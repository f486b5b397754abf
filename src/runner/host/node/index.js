// Node.js's global object.

import { addUnsupported } from '../common/unsupported.js';
import { define, defineLazily, enqueue, load, setHooks, setRef, startTimer } from '../core.js';
import { Reflect, Symbol, defineProperty } from '../intrinsics.js';
import { platform } from '../web/platform.js';
import '../web/globals.js';
import { beforeExit, drained, exit, handled, rejected, uncaught } from './lifecycle.js';
import { commonJs } from './loader.js';
import process from './process.js';
import { defer } from './ticks.js';
import * as timers from './timers.js';

const { setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate } =
  timers;

define(globalThis, { global: globalThis, process, navigator: { userAgent: 'Node.js/24' } });
Object.assign(globalThis, { setTimeout, setInterval, setImmediate });
Object.assign(globalThis, { clearTimeout, clearInterval, clearImmediate });
defineProperty(globalThis, Symbol.toStringTag, { value: 'global', configurable: true });
defineLazily(globalThis, 'node/buffer.js', ['Buffer']);

const UNSUPPORTED =
  'AsyncDisposableStack CompressionStream DecompressionStream DisposableStack PerformanceObserver ' +
  'URLPattern WebSocket';

function throwLater(error) {
  defer('throw', () => {
    throw error;
  });
}

Object.assign(platform, {
  baseUrl: undefined,
  showsListeners: false,
  queue: 'poll',
  callListener(callback, self, args) {
    try {
      const result = Reflect.apply(callback, self, args);
      if (typeof result?.then === 'function') result.then(undefined, throwLater);
      return result;
    } catch (error) {
      throwLater(error);
      return undefined;
    }
  },
  startTimeout: (job, delay) => setRef(startTimer(job, delay, false), false),
  readBody: (job) => enqueue('microtask', job),
  networkError: (url) => load('node/http-fetch.js').networkError(url),
  intercept: (request, respond) => load('node/http-fetch.js').intercept(request, respond),
});

setHooks({
  start: () => addUnsupported(globalThis, '', UNSUPPORTED),
  uncaught,
  rejected,
  handled,
  drained,
  beforeExit,
  exit,
  commonJs,
  input(action, target, text) {
    if (action === 'request') load('node/http-server.js').visit(Number(target), text);
  },
});
