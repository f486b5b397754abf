// What host/core.js hands to the host APIs. It describes each of these.

import { format, inspect } from '../../inspect/index.js';
import { enterBuiltin, leaveBuiltin } from './builtins.js';
import { isRoutineUse } from './folding.js';
import { mutedly } from './hearing.js';
import { addJob, enqueue } from './jobs.js';
import { block, end, natives, recordBuffer } from './loop.js';
import { evaluateModule, isModulePending, makeModule } from './modules.js';
import { note, noteDialog, undefinedNameIn } from './notes.js';
import { classOf, debug, isObject, mirror, page } from './probe.js';
import { idOfPromise, settledBy } from './promises.js';
import { beginThen, endThen, noteCandidate } from './reactions.js';
import { readClock, rejoin, rejoinQuietly } from './rejoining.js';
import { watchingResolver } from './resolvers.js';
import { asFunction, compile, compileHandler, giveToEngine } from './sources.js';
import { currentRange, emit, labelOf, outerBuiltin, ownerOfWork, showRunningBox } from './stack.js';
import { frameTime, hooks, invoke, paint, report, runSource, traceUncaught } from './turns.js';
import { shorten } from './text.js';
import { threadPrimitives } from './threads.js';
import { enqueueUnrecorded, isUnrecorded } from './unrecorded.js';
import { usageOf } from './usage.js';

const MAX_LABEL = 120;
const MAX_DELAY = 2 ** 31 - 1;
const { Promise: PagePromise } = page;
const loaded = new Map();

/** How many changes to the page are recorded for jobs that are not. */
const MAX_UNRECORDED_CHANGES = 1000;
let unrecordedChanges = 0;

/** Set while the last line printed is an uncaught error, which may end the run. */
let uncaughtRange;

const short = (text) => (text === undefined ? text : shorten(String(text), MAX_LABEL));

function runAsFrame(run) {
  showRunningBox();
  run();
}

function boxOf(job) {
  // Only a debuggee's functions can be named, but its promises are slower.
  if (isUnrecorded) debug.addDebuggee(page);
  // A copy of its own fields, since a job inherits what the snippet adds to `Object.prototype`.
  const { origin, run, callback, label, detail, fact, from, isFrame } = { ...job };
  const name = label ?? (callback === undefined ? detail : labelOf(callback));
  const range = currentRange();
  const box = { origin, run, label: short(name), detail: short(detail), fact, from, range };
  if (origin === 'tick' && callback === undefined) box.fact = 'hosts-own';
  // Each event starts a new root.
  box.owner = origin === 'event' || origin === 'input' ? undefined : ownerOfWork();
  box.settles = settledBy(callback);
  box.run = isFrame ? () => runAsFrame(run) : watchingResolver(callback, box, run);
  return box;
}

function print(level, text, range, promise, fact = promise && 'rejection') {
  emit('log', { detail: level, text, range, promise, fact, label: undefinedNameIn(text) });
}

/** Makes a primitive that gives the loop a new job, and returns the job's id. */
function withNewJob(start) {
  return (job, ...rest) => {
    const box = boxOf(job);
    const id = addJob(box);
    start(id, box, ...rest);
    return id;
  };
}

/** These reach the trace, so the stack must be up to date first. */
const recording = {
  ...threadPrimitives,
  enqueue: (queue, job) =>
    isUnrecorded && (queue === 'microtask' || queue === 'tick')
      ? enqueueUnrecorded(queue, job.run)
      : enqueue(queue, boxOf(job)),
  startWait: withNewJob((id, box, delay, queue = 'task', { number, route } = {}, timeout = 0) =>
    natives.startWait(id, delay, box.run && queue, number, route, timeout),
  ),
  startTimer(job, delay, repeat, asked = delay) {
    const box = boxOf(job);
    if (!isObject(asked) && asked > MAX_DELAY) box.fact = 'overflow';
    const id = addJob(box);
    natives.startTimer(id, delay, repeat);
    return id;
  },
  requestFrame: withNewJob((id) => natives.requestFrame(id)),
  requestIdle: withNewJob((id, box, timeout) => natives.requestIdle(id, timeout)),
  startTrips: withNewJob((id, box, count, ms, seats) => natives.startTrips(id, count, ms, seats)),
  finishWait: natives.finishWait,
  refreshTimer: natives.refreshTimer,
  block: (ms) => block({ origin: 'blocking', range: currentRange() }, ms),
  note: (label, text, detail, fact) => note(label, String(text), detail, currentRange(), fact),
  whereAmI: currentRange,
  noteDialog: (name, text) => noteDialog(name, text, currentRange()),
  end: (reason, code, text) => end({ text, range: uncaughtRange ?? currentRange() }, reason, code),
  paintNow: paint,
  compile,
  compileHandler,

  runCompiled(program, reachedBy, self, names) {
    program.reachedBy = reachedBy;
    if (!names) return giveToEngine(program);
    return Reflect.apply(asFunction(program, Object.keys(names)), self, Object.values(names));
  },

  evaluateModule(module, reachedBy, done) {
    Object.assign(module, { isImported: true, reachedBy });
    evaluateModule(module, done);
  },

  cancel(id, isSpent = false) {
    const call = natives.cancel(id, isSpent) && outerBuiltin();
    if (call) call.outcome = { fact: 'stops-interval' };
  },

  log(level, text, fact) {
    uncaughtRange = undefined;
    if (hooks.print) hooks.print(level, String(text), currentRange(), fact);
    else print(level, String(text), currentRange(), undefined, fact);
  },

  logFrom: (level, text, range, fact) => print(level, text, range, undefined, fact),
  whereThrown: traceUncaught,

  logUncaught(text, error, promise) {
    uncaughtRange = traceUncaught(error);
    const id = promise && idOfPromise(mirror(promise));
    print('uncaught', String(text), uncaughtRange ?? currentRange(), id);
  },
};

export function load(path) {
  if (!loaded.has(path))
    loaded.set(
      path,
      mutedly(() => natives.loadHost(path)),
    );
  return loaded.get(path);
}

export const host = {
  setHooks: (more) => void Object.assign(hooks, more),
  load,
  invoke,
  runSource,
  makeModule,
  isQueueEmpty: natives.isQueueEmpty,
  report,
  readClock,
  now: natives.now,
  takeDoneTrip: natives.takeDoneTrip,
  requestDelay: natives.requestDelay,
  usageOf,
  surviveThrow: natives.surviveThrow,
  isModulePending,
  frameTime: () => frameTime,
  setRef: natives.setRef,
  computeCrypto: natives.computeCrypto,
  convertZlib: natives.convertZlib,
  parseHtml: natives.parseHtml,
  lookUpNeighbour: natives.lookUpNeighbour,
  sharedNumber: natives.sharedNumber,
  detachBuffer: natives.detachBuffer,
  format,
  inspect,
  classOf,

  pageChanged(node, label, text) {
    natives.requestFrame();
    if (isRoutineUse('page') || (isUnrecorded && ++unrecordedChanges > MAX_UNRECORDED_CHANGES))
      return;
    rejoin();
    emit('page', { count: node, label: short(label), text: short(text), range: currentRange() });
  },

  noteBuffer(side, isLast) {
    if (isUnrecorded || (isRoutineUse('buffer') && !isLast)) return;
    rejoin();
    showRunningBox();
    side.id ??= natives.newId();
    side.range ??= currentRange();
    recordBuffer(side);
  },

  enter: enterBuiltin,
  leave: leaveBuiltin,
  beginThen,
  endThen,

  /** The getter of `Promise.prototype.constructor`, which an `await` reads from its promise. */
  readConstructor() {
    rejoinQuietly();
    const promise = mirror(this);
    if (isObject(promise) && promise.isPromise) noteCandidate(promise, false);
    return PagePromise;
  },
};

for (const [name, primitive] of Object.entries(recording)) {
  host[name] = (...args) => {
    rejoin();
    showRunningBox();
    return primitive(...args);
  };
}
