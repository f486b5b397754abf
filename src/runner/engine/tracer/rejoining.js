// Brings the stack up to date with what ran while the debugger was detached.

import { chargeMetered, endsAt, fold, noteActivity, unfold } from './folding.js';
import {
  attach,
  attached,
  onEnterFrame,
  onStep,
  pausedEntryOf,
  pushFrame,
  resumeFrame,
  settleUp,
  showCall,
  showStep,
  stateOf,
  unwindTo,
  watch,
} from './frames.js';
import {
  finishConstruction,
  hearPromises,
  hearsPromises,
  onPromiseMade,
  unmute,
} from './hearing.js';
import { natives } from './loop.js';
import { debug, mirror } from './probe.js';
import { routineOf } from './program.js';
import { catchUpWithPromises, onNewPromise, onPromiseSettled } from './promises.js';
import { noteCandidate } from './reactions.js';
import { callOf, showRunningBox, stack, top } from './stack.js';
import { whenTripped } from './tripwires.js';
import { isWaitingOnClock } from './waiting.js';

/**
 * @typedef {import('./tripwires.js').Frame} Frame
 * @typedef {{throw?: unknown, threwUnseen?: boolean}} Completion How the frames that left ended.
 */

/**
 * @param {Frame} frame
 * @param {import('./tripwires.js').Arrival} arrival
 */
function onTripwire(frame, arrival) {
  const isNew = arrival === 'entered';
  catchUp(arrival === 'threw' ? { threwUnseen: true } : undefined, isNew ? frame : undefined);
  const resumption = isNew ? onEnterFrame(frame) : undefined;
  // The engine is already past looking for a breakpoint here.
  const site = attached && routineOf(frame.script).siteAt(frame.offset);
  if (site) onStep(frame, site);
  return resumption;
}

export function liveFrames() {
  const frames = [];
  for (let frame = debug.getNewestFrame(); frame; frame = frame.older) {
    if (routineOf(frame.script)) frames.push(frame);
  }
  return frames.reverse();
}

/**
 * How much of the stack is still as it was when the debugger detached; takes those frames.
 * @param {Frame[]} frames
 */
function matchStack(frames) {
  for (const [depth, entry] of stack.entries()) {
    if (!entry.routine) continue;
    const [frame] = frames;
    if (!frame || routineOf(frame.script) !== entry.routine) return depth;
    watch(entry, frames.shift());
    if (fold?.owner !== entry) continue;
    const { part } = fold;
    const position = entry.routine.positionOf(frame.offset);
    if (part.type === 'call' ? callOf(entry) !== part : endsAt(position)) {
      unfold();
      return depth + 1;
    }
  }
  return stack.length;
}

/**
 * Takes off the stack the frames that left unseen. A generator may only have paused.
 * @param {number} depth
 * @param {Completion} [completion]
 */
function unwindUnseen(depth, completion) {
  let ending = completion;
  while (stack.length > depth) {
    const entry = top();
    const { routine, result, waitsAt } = entry;
    // Of an exception that nobody saw, it is not known that it got past what could catch it.
    if (ending?.threwUnseen && routine) {
      const mayCatch = routine.isAsync || (waitsAt && routine.script.isInCatchScope(waitsAt));
      if (mayCatch) ending = undefined;
    }
    const promise = result?.promise;
    if (promise && promise.promiseState !== 'pending') onPromiseSettled(promise);
    const pause = routine?.isAsync ? { await: true } : { yield: true };
    unwindTo(stack.length - 1, stateOf(entry) === 'paused' ? pause : ending);
  }
}

/**
 * @param {Completion} [completion]
 * @param {Frame} [entering] A frame that is just starting, and is left to the caller.
 */
function catchUp(completion, entering) {
  chargeMetered();
  attach();
  const frames = liveFrames().filter((frame) => frame !== entering);
  unwindUnseen(matchStack(frames), completion);
  finishConstruction();
  for (const frame of frames) {
    const routine = routineOf(frame.script);
    const caller = top();
    const call = caller?.routine && callOf(caller);
    const paused = routine.isGenerator && pausedEntryOf(frame, routine);
    if (call) showCall(caller, call);
    if (paused) resumeFrame(paused, frame);
    else pushFrame(frame, routine, call);
    // An async function that began unseen has made its promise already.
    const promise = routine.isAsync && !routine.isGenerator && frame.asyncPromise;
    if (promise) onNewPromise(promise);
    top().result ??= true;
    routine.depth++;
    fold?.called.add(routine);
  }
  catchUpWithPromises();
}

/** Called first whenever the snippet reaches the host or the loop: brings the stack up to date. */
export function rejoin() {
  if (!attached) catchUp();
  noteActivity();
  settleUp();
}

/**
 * The same when an exception has come out of the snippet, through any frames that left unseen.
 * @param {unknown} error
 */
export function rejoinAfter(error) {
  if (!attached) catchUp({ throw: mirror(error) });
  rejoin();
}

/**
 * The same for the engine's reports, which come in the middle of an `await`.
 * @param {object} [adopting] A promise that has just been given a thenable.
 */
export function rejoinQuietly(adopting) {
  if (!attached) {
    const depth = stack.length;
    catchUp();
    const entry = stack.length >= depth ? top() : undefined;
    const part = entry?.frame?.onStack && entry.routine.partAt(entry.frame.offset);
    if (part) showStep(entry, part.enclosing('step') ?? part.enclosing('loop')?.header);
    if (adopting) noteCandidate(mirror(adopting), true);
  } else if (adopting && !hearsPromises) {
    hearPromises(true);
    onPromiseMade(mirror(adopting));
  }
  noteActivity();
}

/**
 * The engine has dropped every frame, with no `finally` run on the way.
 * @param {unknown} error
 */
export function abandonFrames(error) {
  unmute();
  rejoinAfter(error);
  unwindTo(0, { throw: mirror(error) });
}

export function readClock() {
  // Attaching at each read would make a busy wait a hundred times slower.
  if (attached) showRunningBox();
  else chargeMetered();
  return natives.readClock(isWaitingOnClock());
}

whenTripped(onTripwire);
