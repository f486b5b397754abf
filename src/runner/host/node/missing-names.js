// Tells a name that Node.js lacks from one that the learner forgot to define.

import { note } from '../core.js';

const BROWSER_NAMES = `window document alert confirm prompt location history localStorage
  sessionStorage requestAnimationFrame cancelAnimationFrame requestIdleCallback cancelIdleCallback
  XMLHttpRequest MutationObserver IntersectionObserver ResizeObserver addEventListener
  removeEventListener dispatchEvent postMessage self getComputedStyle HTMLElement Element Node Image
  FileReader Worker scheduler reportError`.split(/\s+/);

const UNSIMULATED_NAMES = `ReadableStream WritableStream TransformStream TextEncoderStream
  TextDecoderStream CompressionStream DecompressionStream WebSocket PerformanceObserver URLPattern
  DisposableStack AsyncDisposableStack SuppressedError Float16Array`.split(/\s+/);

export function explain(error) {
  if (!(error instanceof ReferenceError)) return;
  const name = /^(\S+) is not defined$/.exec(error.message)?.[1];
  if (BROWSER_NAMES.includes(name)) note('other-runtime', name, 'browser');
  else if (UNSIMULATED_NAMES.includes(name)) note('unsupported', name);
}
