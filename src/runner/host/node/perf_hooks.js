import { moduleObject } from './exports.js';
import * as hooks from './perf_hooks.js';

export const { performance } = globalThis;

export default moduleObject(
  hooks,
  'perf_hooks.',
  'createHistogram monitorEventLoopDelay PerformanceObserver',
);
