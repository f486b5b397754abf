// Watches the learner's frames and steps through the debugger, and detaches it in long loops.

import { countCall, countReturn, countStep, fold, runsOn, startMetering } from './folding.js';
import { finishConstruction, hearPromises } from './hearing.js';
import { natives, record, recordStep } from './loop.js';
import { noteDelegation } from './notes.js';
import { guardAdditions } from './polyfills.js';
import { preview, previewCall } from './preview.js';
import { debug, factOfValue, isObject, mirror, page, unmirror } from './probe.js';
import { routineOf } from './program.js';
import { announce, infoOf, newInfo, noteResolvers } from './promises.js';
import { flushReactions, onAwait, withdrawAwait } from './reactions.js';
import { onResolverCall } from './resolvers.js';
import {
  callOf,
  claimBox,
  emit,
  Entry,
  inherit,
  newId,
  pop,
  running,
  show,
  showRunningBox,
  stack,
  top,
} from './stack.js';
import { setTripwires } from './tripwires.js';
import { isDetailed, recordVariables } from './variables.js';

const MAX_DEPTH = 10_000;
// Setting a breakpoint takes as long as its function is, so a longer one is single-stepped.
const MAX_BREAKPOINTS = 500;
const FRAME_HOOKS = ['onEnterFrame', 'onExceptionUnwind'];
const CALLING_METHODS =
  /^(forEach|map|flatMap|filter|reduce(Right)?|find(Last)?(Index)?|some|every|sort|toSorted)$/;
const { RangeError: PageRangeError } = page;

export const newOverflowError = () => new PageRangeError('Maximum call stack size exceeded');

const armed = new Set();
export let attached = false;
let hooksPutAside;
let isStopped = false;
let thrown;

/** Closes what the last event left open. */
export function settleUp(isPausing = false) {
  hearPromises(attached && !isStopped);
  guardAdditions();
  finishConstruction();
  flushReactions(isPausing);
}

export function showStep(entry, part, site) {
  if (!part || fold) return;
  entry.step = part;
  recordStep(part.range, recordVariables(entry.frame, true, site));
}

/** Shows the call that `caller` is making, unless it is all of the step that is shown already. */
export function showCall(caller, call) {
  const { step } = caller;
  if (!call || (step?.shownStart === call.shownStart && step.end - call.end <= 1)) return;
  showStep(caller, call);
}

export function onStep(frame, site) {
  settleUp();
  const entry = top();
  if (entry?.frame !== frame) return;
  countStep(entry, site);
  if (!fold) showStep(entry, site.step, site);
  else if (runsOn()) detach();
  // The promise that an `await` wraps its value in is dear to hear of, and is seldom shown.
  if (site.onlyAwaits) hearPromises(false);
}

function onInstruction() {
  const site = this.entry.routine.siteAt(this.offset);
  if (site) onStep(this, site);
}

function onCallSite(frame, call) {
  settleUp();
  if (top()?.frame === frame) onResolverCall(frame, call);
}

export function watch(entry, frame) {
  const { routine } = entry;
  entry.frame = frame;
  frame.entry = entry;
  frame.onPop = onPop;
  const isLong = routine.steps.length > MAX_BREAKPOINTS;
  if (isLong) frame.onStep = onInstruction;
  if (armed.has(routine)) return;
  armed.add(routine);
  for (const site of isLong ? [] : routine.steps) {
    routine.script.setBreakpoint(site.offset, { hit: (hitFrame) => onStep(hitFrame, site) });
  }
  for (const [call, offset] of routine.resolverCalls) {
    routine.script.setBreakpoint(offset, { hit: (hitFrame) => onCallSite(hitFrame, call) });
  }
}

function beginConstruction(range) {
  const label = 'new Promise';
  const constructing = newInfo(label, range);
  const entry = Object.assign(new Entry(label, 'builtin'), {
    range,
    constructing,
    fact: 'new-promise',
  });
  inherit(entry);
  stack.push(entry);
  if (fold) return;
  entry.id = newId();
  show(entry);
  announce(constructing);
}

/** An unnamed async function is told from its twins by a plain first argument, as under `map`. */
function describeCall(entry, frame) {
  const { part, isAsync } = entry.routine;
  if (!part.name && !(isAsync && part.arity > 0)) return;
  const values = frame.arguments;
  if (!part.name && (values[0] === undefined || isObject(values[0]))) return;
  const name = part.name ?? 'async ƒ';
  entry.text = previewCall(name, values);
  if (values.length <= part.arity) return;
  const declared = previewCall(name, Array.prototype.slice.call(values, 0, part.arity));
  entry.count = [...declared].length - 1;
}

export function pushFrame(frame, routine, call) {
  const { part, isScript } = routine;
  const label = part.isComputed ? routine.labelOf(frame.callee) : routine.label;
  part.entries++;
  const entry = new Entry(label, isScript ? 'script' : 'function');
  entry.routine = routine;
  watch(entry, frame);
  const { isMain, isModule, reachedBy, text } = routine.program;
  if (!isScript || !isMain || text.file !== 0) entry.range = part.range;
  if (isScript) Object.assign(entry, { detail: reachedBy, fact: isModule ? 'module' : undefined });
  entry.callRange = call?.range ?? entry.range;
  inherit(entry);
  if (top()?.constructing) {
    entry.detail = entry.fact = 'executor';
    noteResolvers(entry, top().constructing);
  }
  const needsName = !fold || routine.isAsync || routine.leavesWork;
  if (needsName && !isScript && isDetailed()) describeCall(entry, frame);

  // A generator's first call only makes the generator: its body starts at the first `next`.
  if (!fold && !routine.isGenerator) {
    if (running?.offered) entry.settles = running.settles;
    if (running?.offered && running.fact === 'finally') entry.fact = 'finally';
    if (entry.resolving) entry.settles = entry.resolving.id;
    entry.id = claimBox() ?? newId();
    if (routine.isAsync && !isScript) {
      entry.settles = newId();
      entry.fact ??= 'async';
    }
    entry.from = running?.listener;
    if (running) running.listener = undefined;
    if (CALLING_METHODS.test(call?.name) && call.name !== part.name) entry.detail ??= call.name;
    show(entry);
  } else if (!fold && !isScript) {
    emit('note', { label: 'generator-made', text: entry.text ?? label, range: entry.callRange });
  }
  stack.push(entry);
}

export function resumeFrame(entry, frame) {
  const isOffered = running?.offered && running.entry === entry;
  if (isOffered) {
    entry.waiting = undefined;
    claimBox();
  } else {
    showRunningBox();
    // If its box is still in a queue, the frame needs another.
    if (entry.waiting?.queued) Object.assign(entry, { id: undefined, paused: false, named: false });
    withdrawAwait(entry);
  }

  watch(entry, frame);
  if (entry.routine.isGenerator) {
    entry.fact = entry.started ? undefined : 'generator';
    entry.started = true;
    entry.routine.yielded.delete(entry);
  } else if (entry.fact === 'async' || entry.fact === 'module') {
    entry.fact = undefined;
  }
  entry.rounds = entry.from = undefined;
  entry.shown = false;
  if (!fold) {
    entry.id ??= newId();
    show(entry, entry.paused ? 'resume' : 'push');
  }
  stack.push(entry);
}

/** The paused entry that a frame belongs to. Detaching makes the debugger forget its frames. */
export function pausedEntryOf(frame, routine) {
  if (frame.entry) return frame.entry;
  const waiting = running?.offered ? running.entry : undefined;
  if (waiting?.routine === routine) return waiting;
  if (!routine.isGenerator || frame.offset <= routine.script.mainOffset) return undefined;
  for (const entry of routine.yielded) if (stateOf(entry) === 'running') return entry;
  return undefined;
}

/** Whether a generator is `running`, `paused` or `closed`. */
export const stateOf = ({ generator }) => generator && natives.generatorState(unmirror(generator));

export function onEnterFrame(frame) {
  const routine = routineOf(frame.script);
  if (!routine) {
    hearPromises(true);
    if (fold && runsOn()) detach();
    return undefined;
  }
  if (stack.length >= MAX_DEPTH) {
    return { throw: mirror(newOverflowError()) };
  }

  settleUp();
  const caller = top();
  const call = caller?.routine && callOf(caller);
  const paused = pausedEntryOf(frame, routine);
  countCall(caller, call, routine);
  if (call) showCall(caller, call);
  if (call?.makesPromise && !paused) beginConstruction(call.range);

  if (paused) resumeFrame(paused, frame);
  else pushFrame(frame, routine, call);
  routine.depth++;
  if (fold && runsOn()) detach();
  return undefined;
}

function pausingPart(entry) {
  const { offset } = entry.frame;
  const part = entry.routine.partAt(offset);
  const pause = part.enclosing('pause')?.pauseAt(offset);
  if (pause?.delegates && entry.routine.isAsync) noteDelegation(pause.range);
  return pause ?? part.enclosing('step') ?? part.enclosing('loop')?.header ?? entry.step;
}

/** What an async function or generator is waiting at, if the code has no `await` there. */
function factOfPause(part) {
  if (!part || part.type === 'pause') return part?.isYield ? 'at-yield' : undefined;
  if (part.returns && top().routine.isGenerator) return 'at-return';
  let loop = part.enclosing('loop');
  while (loop && !loop.awaits) loop = loop.parent.enclosing('loop');
  return loop && 'at-for-await';
}

function suspend(entry, origin) {
  const part = entry.frame?.onStack ? pausingPart(entry) : undefined;
  const fact = origin === 'await' ? factOfPause(part) : undefined;
  const { label, shown } = stack.pop();
  entry.id ??= newId();
  if (shown) {
    entry.paused = true;
    record('suspend', { id: entry.id, label, origin, fact, range: part?.range });
  }
  if (running?.id === entry.id) running.kept = true;
  if (origin === 'await') {
    onAwait(entry, part, fact);
  } else if (shown) {
    entry.waitsAt = entry.frame?.onStack ? entry.frame.offset : undefined;
    entry.routine.yielded.add(entry);
  }
}

function outcomeOf(entry, completion) {
  if (!entry.shown || !completion) return undefined;
  if (completion.threwUnseen) return { state: 'threw' };
  if ('throw' in completion) {
    const { resolving } = entry;
    const isLate = resolving && (resolving.state !== 'pending' || resolving.follows);
    const fact = isLate ? 'swallowed' : undefined;
    return { state: 'threw', text: preview(completion.throw), fact };
  }
  // A module that has paused fails by rejecting its promise.
  if (entry.result?.module && entry.result.state === 'rejected') {
    return { state: 'threw', text: preview(entry.result.promise.promiseReason) };
  }
  const value = completion.return;
  const { isScript, isAsync, isGenerator } = entry.routine;
  const isTelling = value !== undefined && !isScript && !isAsync && !isGenerator;
  if (!isTelling) return undefined;
  const promise = isObject(value) && value.isPromise ? infoOf(value).id : undefined;
  return { text: preview(value), fact: factOfValue(value), promise };
}

/** The step at which a value was last thrown out of a frame. Only an Error keeps its own place. */
export const rangeOfThrow = (value) =>
  thrown && thrown.value === mirror(value) ? thrown.range : undefined;

function leaveFrame(entry, completion) {
  if (completion && 'throw' in completion && (!thrown || thrown.value !== completion.throw)) {
    thrown = { value: completion.throw, range: entry.step?.range };
  }
  countReturn(entry);
  entry.routine.depth--;
  if (completion?.initial) entry.generator = completion.return;
  if (completion?.await) suspend(entry, 'await');
  else if (completion?.yield && !completion.initial) suspend(entry, 'yield');
  else pop(outcomeOf(entry, completion));
  if (top()?.constructing) top().executorDone = true;
}

export function unwindTo(depth, completion) {
  while (stack.length > depth) {
    if (top().routine) leaveFrame(top(), completion);
    else pop();
  }
}

function onPop(completion) {
  const { entry } = this;
  settleUp(Boolean(completion?.await));
  const depth = stack.lastIndexOf(entry);
  if (depth < 0) return;
  // Frames above it are left over from hooks that had no room to run.
  unwindTo(depth + 1, completion && 'throw' in completion ? completion : undefined);
  if (entry.shown && !fold) recordVariables(this, false);
  leaveFrame(entry, completion);
}

function putHooksAside() {
  armed.clear();
  hearPromises(false);
  hooksPutAside = Object.fromEntries(FRAME_HOOKS.map((name) => [name, debug[name]]));
  for (const name of FRAME_HOOKS) debug[name] = undefined;
  // Only this makes the engine forget that it was watching the frames now on the stack.
  debug.removeDebuggee(page);
  debug.addDebuggee(page);
}

function detach() {
  const owner = stack.lastIndexOf(fold.owner);
  const used = fold.called;
  const callers = [];
  for (const [depth, entry] of stack.entries()) {
    const { routine, frame } = entry;
    entry.waitsAt = depth < owner && frame?.onStack ? frame.offset : undefined;
    if (depth >= owner) used.add(routine);
    else if (entry.waitsAt) callers.push({ routine, offset: entry.waitsAt });
  }

  attached = false;
  putHooksAside();
  setTripwires(used, callers);
  startMetering();
}

export function attach() {
  isStopped = false;
  debug.clearAllBreakpoints();
  armed.clear();
  Object.assign(debug, hooksPutAside);
  hearPromises(true);
  debug.addDebuggee(page);
  attached = true;
}

/** Until `attach`, with an empty stack, and with nothing that would bring the debugger back. */
export function stopWatching() {
  isStopped = true;
  putHooksAside();
  debug.removeDebuggee(page);
}

// The engine's stack can overflow inside a hook, which must not disturb the snippet.
debug.uncaughtExceptionHook = (error) => void natives.debug(`${error}\n${error?.stack}`);

/** Every call pays for this, so it waits until the host is set up. */
export function watchFrames() {
  debug.onEnterFrame = onEnterFrame;
}
