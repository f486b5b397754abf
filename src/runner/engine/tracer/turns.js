// Runs what the loop picks: the script, a job, an input or one of the host's hooks.

import { newOverflowError, rangeOfThrow } from './frames.js';
import { enqueue, jobs } from './jobs.js';
import { end, natives, record } from './loop.js';
import { checkEvaluations, evaluateModule, isOfModule } from './modules.js';
import { noteError, noteOnlyDefinitions, rangeOfError } from './notes.js';
import { writePage } from './painting.js';
import { preview } from './preview.js';
import { isObject, mirror, promiseDetails } from './probe.js';
import { programs } from './program.js';
import { abandonFrames, rejoin, rejoinAfter } from './rejoining.js';
import { asFunction, compile, giveToEngine, texts, throwSyntaxError } from './sources.js';
import { emit, retireBox, running, setRunning, showRunningBox, stack } from './stack.js';
import { isUnrecorded, setUnrecorded } from './unrecorded.js';

/** What the host has asked to be told; host/core.js describes each hook. */
export const hooks = {};
export const world = { runtime: 'browser', source: '', html: '', routes: [], files: [] };

/** Stands for the running box while a page's first task runs its scripts. */
let firstTask;

export let frameTime = 0;

/** The error being reported, whose place the console's line takes. */
let reporting;

export function report(error, isModule = false) {
  rejoinAfter(error);
  const outer = reporting;
  reporting = { range: rangeOfError(error) ?? rangeOfThrow(error) };
  try {
    showRunningBox();
    retireBox();
    noteError(error, world.runtime);
    const { line = 0, column = 0, file = 0 } = reporting.range ?? {};
    hooks.uncaught?.(error, { line, column, isModule, path: texts.get(file).name });
  } catch {
    // The stack is too full to report, or the snippet has broken the built-ins that it takes.
    emit('log', { detail: 'uncaught', text: `Uncaught ${preview(mirror(error))}` });
  } finally {
    reporting = outer;
  }
}

function guarded(work) {
  try {
    return work();
  } catch (error) {
    report(error);
    return undefined;
  } finally {
    rejoin();
  }
}

/** A module fails by rejecting its promise, which the runtime reports in a microtask. */
function onModuleDone(hasFailed, value) {
  if (!hasFailed) return;
  const range = rangeOfError(value);
  enqueue('microtask', {
    origin: 'engine',
    label: 'script',
    fact: 'module-error',
    range,
    run: () => report(value, true),
  });
}

/** Returns whether a function has paused with the box's id. */
function runBox(id, job) {
  const { label, origin, detail, role, range, entry, owner, settles, fact } = job;
  const box = { id, label, origin, detail, role, range, entry, offered: true, kept: false };
  box.fact = fact;
  box.owner = owner;
  box.settles = settles;
  const outer = setRunning(box);
  guarded(job.run);
  showRunningBox();
  retireBox();
  setRunning(outer);
  checkEvaluations();
  return Boolean(box.kept);
}

export function runJob(job, box) {
  if (!isUnrecorded) return runBox(box, jobs.get(job));
  guarded(jobs.get(job).run);
  checkEvaluations();
  return false;
}

export function runInput(box, label, action, target, text) {
  const run = () => hooks.input?.(action, target, text);
  return runBox(box, { origin: 'input', label, detail: action, run });
}

export function runMessage(box, label, detail, parcel) {
  const run = () => hooks.receive?.(natives.unpack(parcel));
  return runBox(box, { origin: 'message', label, detail, run });
}

/** Events inside events stop here. If the engine's stack ran out in a hook, the script would end. */
const MAX_NESTING = 250;
let nesting = 0;

export function invoke(callback, self, args, listener) {
  rejoin();
  retireBox();
  const isOutermost = stack.length === 0 && !reporting;
  const task = running ?? firstTask;
  if (running) running.listener = listener;
  if (isOutermost && task?.phase) natives.enterPhase(task.phase);

  nesting++;
  const result = guarded(() => {
    if (nesting > MAX_NESTING) throw newOverflowError();
    return Reflect.apply(callback, self, args ?? []);
  });
  nesting--;
  if (running) running.listener = undefined;
  if (isOutermost) {
    showRunningBox();
    retireBox();
    const phase = natives.checkpoint();
    if (task) task.phase ??= phase;
  }
  return result;
}

function runProgram(program) {
  if (program.isModule) evaluateModule(program, onModuleDone);
  else giveToEngine(program);
}

export const runSource = (where, as, reachedBy) =>
  invoke(() => runProgram(Object.assign(compile(where, as), { reachedBy })));

function runMain(program) {
  if (program.syntaxError) throwSyntaxError(program.syntaxError);
  if (program.isModule || !hooks.commonJs) return runProgram(program);
  const { self, names, done } = hooks.commonJs(program.text.name);
  const stop = world.thread ? undefined : (error) => end({ label: 'syntax', ...error }, 'error', 1);
  Reflect.apply(asFunction(program, Object.keys(names), stop), self, Object.values(names));
  return done();
}

export function runScript() {
  const [main] = programs;
  const task = (firstTask = {});
  guarded(() => (main?.isMain ? hooks.beforeScript?.() : hooks.runPage()));
  firstTask = undefined;
  if (main?.isMain) {
    if (task.phase) natives.enterPhase(task.phase);
    guarded(() => runMain(main));
    if (programs.length === 1 && !world.thread) noteOnlyDefinitions(main);
  }
  guarded(() => hooks.scriptDone?.());
}

/** Ends the script or job that the engine has dropped as any other overflow of the stack would. */
export function recoverFromOverflow() {
  const error = newOverflowError();
  reporting = undefined;
  nesting = 0;
  abandonFrames(error);
  report(error);
  setRunning(undefined);
}

export function paint() {
  const text = hooks.paint && guarded(() => writePage(hooks.paint));
  if (text !== undefined) record('paint', { text });
}

export function callHook(name) {
  if (name === 'paint') return paint();
  if (name === 'stopRecording') return setUnrecorded(true);
  if (name === 'resumeRecording') return setUnrecorded(false);
  if (name === 'frame') frameTime = natives.now();
  return Number(guarded(() => hooks[name]?.(natives.now()))) | 0;
}

/** Rejections of the engine's own promises for modules are not the learner's to handle. */
export function onRejection(promise, isHandled) {
  if (isOfModule(promise)) return;
  if (isHandled) {
    hooks.handled?.(promise);
  } else {
    const { value } = promiseDetails(promise);
    if (isObject(value)) rejectedWith.add(value);
    hooks.rejected?.(promise, value);
  }
}

/** The errors with which promises were rejected while they had no handler. */
const rejectedWith = new WeakSet();

/** The host is printing an uncaught error. Returns where it was thrown, if that is known. */
export function traceUncaught(error) {
  if (reporting) return reporting.range;
  if (!rejectedWith.has(error)) return undefined;
  noteError(error, world.runtime);
  return rangeOfError(error);
}
