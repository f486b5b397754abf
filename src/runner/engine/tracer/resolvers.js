// Notices calls to `resolve` and `reject` that come too late. The engine says nothing of those, so
// the calls that could be one have a breakpoint.

import { valueOf } from './closures.js';
import { fold } from './folding.js';
import { isObject, mirror, peek } from './probe.js';
import { announce, resolvers } from './promises.js';
import { emit } from './stack.js';

/**
 * @param {any} info The promise, if the function being called is one of its resolvers.
 * @param {string} text
 * @param {object} [range]
 */
function noteIfResolved(info, text, range) {
  if (!info || (info.state === 'pending' && !info.follows)) return;
  const promise = announce(info);
  emit('note', { label: 'already-resolved', text, promise, state: info.state, range });
}

/** @param {unknown} value */
const isMirror = (value) => isObject(value) && 'unsafeDereference' in Object(value);

/**
 * @param {any} frame A `Debugger.Frame` that is about to make `call`.
 * @param {any} call
 */
export function onResolverCall(frame, call) {
  if (fold) return;
  const [first, ...keys] = call.path;
  let callee = first === 'this' ? frame.this : valueOf(first);
  for (const key of keys) callee = isMirror(callee) ? peek(callee, key) : undefined;
  if (isMirror(callee)) noteIfResolved(resolvers.get(callee), call.path.join('.'), call.range);
}

/**
 * Makes a box's `run` say so when its callback is a resolver that comes too late.
 * @param {unknown} callback
 * @param {{label: string, range?: object}} box
 * @param {(() => unknown) | undefined} run
 */
export function watchingResolver(callback, box, run) {
  const info = typeof callback === 'function' && resolvers.get(mirror(callback));
  if (!info || !run) return run;
  return () => {
    noteIfResolved(info, box.label, box.range);
    return run();
  };
}
