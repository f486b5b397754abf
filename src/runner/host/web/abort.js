import { builtin } from '../core.js';
import { Set } from '../intrinsics.js';
import { DOMException } from './dom-exception.js';
import { EventTarget, defineHandlers, fire, hideListeners } from './event-target.js';
import { create, expose, illegalConstructor, stateOf, states } from './idl.js';
import { platform } from './platform.js';

const abortError = () => new DOMException('This operation was aborted', 'AbortError');

function createSignal() {
  const state = { aborted: false, reason: undefined, algorithms: new Set(), dependents: [] };
  return create(AbortSignal, state);
}

/** Calls `algorithm(reason)` when `signal` aborts, before its listeners. Returns what undoes that. */
export function onAbort(signal, algorithm) {
  const { algorithms } = stateOf(signal);
  algorithms.add(algorithm);
  return () => algorithms.delete(algorithm);
}

function abort(signal, reason = abortError()) {
  if (stateOf(signal).aborted) return;
  const signals = [signal, ...stateOf(signal).dependents.filter((it) => !stateOf(it).aborted)];
  for (const each of signals) Object.assign(stateOf(each), { aborted: true, reason });
  for (const each of signals) {
    const { algorithms } = stateOf(each);
    for (const algorithm of algorithms) algorithm(reason);
    algorithms.clear();
    fire(each, 'abort');
    hideListeners(each);
  }
}

/** A signal that aborts with the first of `signals`, once that one's listeners have run. */
export function dependOn(signals) {
  const signal = createSignal();
  const aborted = signals.find((it) => stateOf(it).aborted);
  if (aborted) {
    abort(signal, aborted.reason);
    return signal;
  }
  const sources = new Set(signals.flatMap((it) => [...(stateOf(it).sources ?? [it])]));
  stateOf(signal).sources = sources;
  for (const source of sources) stateOf(source).dependents.push(signal);
  return signal;
}

export class AbortSignal extends EventTarget {
  constructor() {
    super();
    illegalConstructor();
  }

  static abort(reason) {
    const signal = createSignal();
    abort(signal, reason);
    return signal;
  }

  static timeout(delay) {
    if (!(delay >= 0) || delay === Infinity) {
      throw new TypeError('AbortSignal.timeout: the delay must be a number from 0 up.');
    }
    const signal = createSignal();
    const run = () =>
      abort(signal, new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
    const job = { origin: 'timeout', label: 'abort', detail: 'AbortSignal.timeout', run };
    platform.startTimeout(job, Math.trunc(delay));
    return signal;
  }

  static any(signals) {
    return dependOn([...signals]);
  }

  throwIfAborted() {
    const { aborted, reason } = stateOf(this);
    if (aborted) throw reason;
  }
}
expose(AbortSignal, { fields: ['aborted', 'reason'], shown: ['aborted'] });
defineHandlers(AbortSignal.prototype, ['abort']);
AbortSignal.timeout = builtin('AbortSignal.timeout', AbortSignal.timeout);

export class AbortController {
  constructor() {
    states.set(this, { signal: createSignal() });
  }

  abort(reason) {
    abort(stateOf(this).signal, reason);
  }
}
expose(AbortController, { fields: ['signal'], synchronous: ['abort'] });
