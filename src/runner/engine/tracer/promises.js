// Follows promises. One enters the trace only when the learner could point at it: when a call
// returns it, a variable holds it or a box waits on it.

import { preview, previewHostCall } from './preview.js';
import { factOfValue, isObject, mirror, peek, resultOf } from './probe.js';
import { routineOfFunction } from './program.js';
import {
  callOf,
  currentOwner,
  currentRange,
  emit,
  idOfOwner,
  outerBuiltin,
  reserveId,
  running,
  stack,
  top,
  topFrame,
} from './stack.js';

/** The promise behind each `resolve` and `reject` that an executor was given. */
export const resolvers = new WeakMap();

/** Those in the trace as pending, which may settle unseen while the debugger is detached. */
const shownPending = new Set();

/** The reactions of the promise that has just settled. The engine queues them next, in order. */
export let triggered = [];

/** What is known of a promise is kept on its mirror, which costs less than a `WeakMap`. */
function bind(promise, info) {
  info.promise = promise;
  return (promise.info = info);
}

export function newInfo(label, range) {
  return { label, range, owner: currentOwner(), state: 'pending', reactions: [] };
}

export function noteResolvers(executor, info) {
  executor.resolving = info;
  const given = executor.frame.arguments;
  for (let i = 0; i < 2; i++) if (isObject(given[i])) resolvers.set(given[i], info);
}

/** The same for what `Promise.withResolvers` returns. */
export function noteCapability(object) {
  const info = infoOf(peek(object, 'promise'));
  for (const key of ['resolve', 'reject']) resolvers.set(peek(object, key), info);
}

/**
 * The id of the promise that a new box of the host's is there to settle. Its `callback` is that
 * promise's `resolve` or `reject`, or is written in the executor and names one. A box with no
 * callback settles the promise that the built-in has just made.
 */
export function settledBy(callback) {
  if (typeof callback !== 'function') return reserveId(outerBuiltin()?.made);
  const callee = mirror(callback);
  const executor = topFrame();
  if (resolvers.has(callee) || !executor?.resolving) return reserveId(resolvers.get(callee));
  const part = callee.isProxy ? undefined : routineOfFunction(callee)?.part;
  const { part: around, program } = executor.routine;
  const settles =
    part?.source === around.source &&
    around.contains(part.start) &&
    around.parameters.some((name) => program.outline.mentions(part, name));
  return settles ? reserveId(executor.resolving) : undefined;
}

/** The engine names a `new Promise` only after its executor, which may have used it already. */
function underConstruction() {
  for (let i = stack.length - 1; i >= 0; i--) {
    if (stack[i].constructing && !stack[i].constructing.promise) return stack[i].constructing;
  }
  return undefined;
}

export function infoOf(promise) {
  return promise.info ?? bind(promise, underConstruction() ?? newInfo());
}

function recordSettling(info, isEarlier) {
  const { id, label, promise } = info;
  info.state = promise.promiseState;
  shownPending.delete(info);
  if (!id) return;
  const text = preview(resultOf(promise));
  const fact = isEarlier ? 'earlier' : factOfValue(resultOf(promise));
  const range = isEarlier || info === top()?.result ? undefined : callOf(topFrame())?.range;
  info.settling = emit('promise-settle', { id, label, state: info.state, text, fact, range });
}

/** Puts a promise in the trace, if it is not there yet, and returns its id. */
export function announce(info) {
  if (info.id) return info.id;
  const owner = (info.owner = idOfOwner(info.owner));
  info.id = reserveId(info);
  info.label ??= 'Promise';
  emit('promise-new', { id: info.id, label: info.label, range: info.range, owner });
  shownPending.add(info);
  if (info.promise && info.promise.promiseState !== 'pending') {
    recordSettling(info, !top()?.shown || info.maker !== top().serial);
  }
  return info.id;
}

export const idOfPromise = (promise) => announce(infoOf(promise));

/** The code that is making a promise, if there is any to show. */
function nameByMaker(entry) {
  const isWrapping = entry?.role === 'resolve' && !entry.direct;
  if (isWrapping) return previewHostCall(entry.label, entry.args);
  if (topFrame()) return callOf(topFrame())?.text;
  return running?.role === 'finally' ? 'finally' : running?.label;
}

export function onNewPromise(promise) {
  const entry = top();
  if (entry?.constructing && entry.executorDone) {
    if (!entry.constructing.promise) bind(promise, entry.constructing);
    return;
  }
  if (promise.info) return;

  if (entry?.routine?.isAsync && !entry.routine.isGenerator && !entry.result) {
    const label = (entry.routine.part.name && entry.text) || entry.label;
    entry.result = bind(promise, newInfo(label, entry.callRange));
    entry.result.owner = entry.named ? entry.id : entry;
    entry.result.reserved = entry.settles;
    entry.result.module = entry.routine.isScript && entry.routine.program;
    if (entry.shown && !entry.routine.isScript) announce(entry.result);
  } else {
    const info = bind(promise, newInfo(nameByMaker(entry), currentRange()));
    if (!entry?.serial) return;
    outerBuiltin().made ??= info;
    info.maker = outerBuiltin().serial;
  }
}

export function onPromiseSettled(promise) {
  const info = promise.info ?? (underConstruction() && infoOf(promise));
  if (!info || info.state !== 'pending') return;
  recordSettling(info);
  triggered = info.reactions.reverse();
  info.reactions = [];
  if (info.module) triggered.push({ endOf: info.module });
}

export function catchUpWithPromises() {
  const settled = [...shownPending].filter(
    ({ promise }) => promise && promise.promiseState !== 'pending',
  );
  // A reaction would have brought the debugger back, so only one of these can have any.
  settled.sort((a, b) => a.reactions.length - b.reactions.length);
  for (const { promise } of settled) onPromiseSettled(promise);
}

/** Set once jobs have run unrecorded, since they may have left the learner's code waiting. */
export let mayMissReactions = false;

/** The boxes that waited on what has settled meanwhile have run, with nothing recorded. */
export function catchUpAfterUnrecorded() {
  for (const info of [...shownPending]) {
    if (!info.promise || info.promise.promiseState === 'pending') continue;
    for (const { id, boxes } of info.reactions.splice(0)) {
      if (id) emit('cancel', { id, label: boxes.pending.label, fact: 'unrecorded' });
    }
    recordSettling(info, true);
  }
  triggered = [];
  mayMissReactions = true;
}
