// Names the engine's promise jobs. The engine hands over a bare function, so each is matched with
// the `then` or the `await` that registered it.

import { enqueue } from './jobs.js';
import { record } from './loop.js';
import { isObject, mirror } from './probe.js';
import { routineOfFunction } from './program.js';
import { announce, infoOf, mayMissReactions, triggered } from './promises.js';
import { watchingResolver } from './resolvers.js';
import {
  currentRange,
  emit,
  idOfOwner,
  labelOf,
  newId,
  outerBuiltin,
  ownerOfWork,
  reserveId,
  running,
  showRunningBox,
  topFrame,
} from './stack.js';

/** The `then` calls under way; a subclass's constructor can nest them. */
const registering = [];

/** The last promise that was made or had its constructor read: what an `await` would wait on. */
let candidate;
let candidateIsNew = false;

/** An async generator that has paused, but whose `await` the engine has yet to register. */
let pausedGenerator;

/** A job that came before its async function paused, as the engine has it for a settled promise. */
let earlyJob;

/** The engine's bookkeeping for a module with top-level `await` that nothing imports. */
export const unseenJobs = [];

const isCallable = (value) => typeof value === 'function';
const isLearners = (value) => isCallable(value) && Boolean(routineOfFunction(mirror(value)));

function react(reaction, source, state) {
  reaction.source = source;
  const promise = source && announce(source);
  const { origin, label, detail, fact, range } = reaction.boxes.pending;
  const { id, owner, settles } = reaction;
  const fields = { id, origin, label, detail, fact, range, promise, state, owner, settles };
  reaction.cause = emit('react', fields);
  if (state === 'pending') source.reactions.push(reaction);
  if (reaction.entry) reaction.entry.waiting = reaction;
}

function send(reaction, run, cause) {
  const state = reaction.source?.state ?? 'fulfilled';
  const { id, entry, source } = reaction;
  reaction.queued = true;
  const { origin, label, detail, role, fact, range, handler } = reaction.boxes[state];
  const promise = source?.id;
  const box = { id, origin, label, detail, role, range, promise, state, cause, entry, run };
  box.fact = fact;
  box.run = watchingResolver(handler, box, run);
  box.owner = reaction.owner;
  box.settles = reaction.settles;
  enqueue('microtask', box);
}

function sameForAll(box) {
  return { pending: box, fulfilled: box, rejected: box };
}

function describeHandlers(onFulfilled, onRejected, role, range) {
  const forward = { origin: 'forward', label: role, detail: role, role, range };
  const fact = role === 'finally' ? role : undefined;
  const describe = (handler, index) =>
    isCallable(handler) && {
      ...forward,
      origin: 'handler',
      label: labelOf(handler, index),
      fact,
      handler,
    };
  const fulfilled = describe(onFulfilled, 0);
  const rejected = describe(onRejected, role === 'then' ? 1 : 0);
  if (!fulfilled && !rejected) forward.fact = 'no-function';
  return {
    pending: fulfilled || rejected || forward,
    fulfilled: fulfilled || forward,
    rejected: rejected || forward,
  };
}

/** Marks the engine's jobs that pass an outcome on after the handler of a `finally`. */
const inheritedFact = () => (running?.fact === 'finally' && !topFrame() ? 'finally' : undefined);

/** What a call to `then` is for, going by who made it. */
function describeThen(onFulfilled, onRejected) {
  const { label, role, args, direct } = outerBuiltin();
  const range = currentRange();
  if (role === 'finally') return describeHandlers(args[0], args[0], role, range);
  if (role === 'combine') return sameForAll({ origin: 'combine', label, detail: label, range });
  if (direct || isLearners(onFulfilled) || isLearners(onRejected)) {
    return describeHandlers(onFulfilled, onRejected, role === 'catch' ? role : 'then', range);
  }
  const fact = inheritedFact();
  if (running?.origin === 'adopt') {
    return sameForAll({ origin: 'follow', label: running.label, detail: 'then', fact, range });
  }
  const method = running?.role === 'finally' ? 'finally' : 'then';
  return sameForAll({ origin: 'engine', label: method, detail: method, role: method, fact, range });
}

/** Gives a `then` its box. The engine's own handlers settle another promise than `derived`. */
function identify(reaction, derived) {
  const { origin } = reaction.boxes.pending;
  reaction.owner = ownerOfWork();
  reaction.id = newId();
  if (origin === 'combine') reaction.settles = reserveId(outerBuiltin().made);
  else if (origin === 'follow') reaction.settles = running.settles;
  else if (isObject(derived) && derived.isPromise) reaction.settles = reserveId(infoOf(derived));
}

export function beginThen(promise, onFulfilled, onRejected) {
  const source = mirror(promise);
  const isPromise = isObject(source) && source.isPromise;
  registering.push(
    isPromise && { boxes: describeThen(onFulfilled, onRejected), source: infoOf(source) },
  );
}

/** `derived` is what `then` returned, or undefined if it threw. */
export function endThen(derived) {
  const reaction = registering.pop();
  if (!reaction || reaction.queued || derived === undefined) return;
  reaction.derived = mirror(derived);
  identify(reaction, reaction.derived);
  react(reaction, reaction.source, 'pending');
  // For its debugger's sake, this engine gives each input a second job, which does nothing.
  if (reaction.boxes.pending.origin === 'combine')
    reaction.source.reactions.push({ isDummy: true });
}

export function noteCandidate(promise, isNew) {
  if (pausedGenerator && !pausedGenerator.awaited) pausedGenerator.awaited = { promise, isNew };
  // An `await` meets its promise before it queues a job, so what is open belongs to another.
  else flushReactions(false);
  candidate = promise;
  candidateIsNew = isNew;
}

function registerAwait({ entry, part, fact, awaited }, run) {
  const range = part?.range;
  const box = { origin: 'await', label: entry.label, detail: 'await', fact, range };
  const id = idOfOwner(entry);
  const reaction = { id, entry, owner: entry.owner, settles: entry.settles, boxes: sameForAll(box) };
  const { promise, isNew } = awaited ?? {};
  const isPending = promise?.promiseState === 'pending';
  // The promise that the engine wraps a plain value in would only be noise.
  const source = promise && (isPending || !isNew) ? infoOf(promise) : undefined;
  if (!run && !isPending) return;

  if (source && !source.id && isNew) Object.assign(source, { label: part?.text, range });
  if (source) announce(source);
  react(reaction, source, run ? (source?.state ?? 'fulfilled') : 'pending');
  if (run) send(reaction, run, reaction.cause);
}

/** An async function, generator or module has just left the stack at an `await`. */
export function onAwait(entry, part, fact) {
  if (entry.routine.isGenerator) {
    pausedGenerator = { entry, part, fact };
    return;
  }
  const awaited = { promise: candidate, isNew: candidateIsNew };
  const run = earlyJob?.run;
  earlyJob = undefined;
  registerAwait({ entry, part, fact, awaited }, run);
}

function sendUnknown(run, range) {
  enqueue('microtask', {
    ...(mayMissReactions
      ? { label: 'microtask' }
      : { origin: 'engine', label: 'await', detail: 'await' }),
    range,
    run,
    owner: ownerOfWork(),
  });
}

/** Settles what was left open, before the code goes on to anything else. */
export function flushReactions(isPausing) {
  if (pausedGenerator) {
    const paused = pausedGenerator;
    pausedGenerator = undefined;
    registerAwait(paused);
  }
  if (earlyJob && !isPausing) {
    const { run, range } = earlyJob;
    earlyJob = undefined;
    sendUnknown(run, range);
  }
}

/** A frame that goes on without its box was not waiting where the trace has it. */
export function withdrawAwait(entry) {
  const reaction = entry.waiting;
  entry.waiting = undefined;
  if (!reaction || reaction.queued) return;
  const { reactions } = reaction.source;
  reactions.splice(reactions.indexOf(reaction), 1);
  record('cancel', { id: entry.id, label: entry.label });
}

function sendAdoption(run, promise) {
  const info = infoOf(promise);
  const range = currentRange();
  info.follows = true;
  enqueue('microtask', {
    origin: 'adopt',
    fact: inheritedFact(),
    label: info.label ?? 'Promise',
    detail: 'then',
    promise: info.id,
    owner: ownerOfWork(),
    settles: reserveId(info),
    range,
    run,
  });
}

/** The job that follows a module's last `await` goes on to run those that import it. */
function sendModuleEnd({ isImported, label }, run) {
  if (isImported) enqueue('microtask', { origin: 'engine', label, detail: 'import', run });
  else unseenJobs.push(run);
}

/** `promise` is the one that the job will settle, if the engine says. */
export function onPromiseJob(run, promise, adopts, mayPause) {
  if (!pausedGenerator) flushReactions(false);
  if (adopts) return sendAdoption(run, mirror(promise));
  if (pausedGenerator?.awaited?.promise.promiseState === 'pending') flushReactions(false);

  if (triggered[triggered.length - 1]?.isDummy && triggered.pop() && promise) return undefined;
  const next = triggered[triggered.length - 1];
  if (next?.endOf) return sendModuleEnd(triggered.pop().endOf, run);
  if (next && (!next.derived?.isPromise || next.derived === mirror(promise))) {
    return send(triggered.pop(), run, next.source.settling);
  }

  const reaction = registering[registering.length - 1];
  if (reaction && !reaction.queued && reaction.source.promise.promiseState !== 'pending') {
    showRunningBox();
    announce(reaction.source);
    identify(reaction, mirror(promise));
    react(reaction, reaction.source, reaction.source.state);
    return send(reaction, run, reaction.cause);
  }

  if (pausedGenerator) {
    const paused = pausedGenerator;
    pausedGenerator = undefined;
    return registerAwait(paused, run);
  }
  if (!mayPause) return sendUnknown(run, currentRange());
  earlyJob = { run, range: currentRange() };
  return undefined;
}
