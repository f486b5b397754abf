// Runs what the loop picks: the script, a job, an input or one of the host's hooks.

import { newOverflowError, rangeOfThrow } from './frames.js';
import { isMuted, mutedly } from './hearing.js';
import { enqueue, jobs } from './jobs.js';
import { end, natives, record } from './loop.js';
import { noteError, noteOnlyDefinitions, rangeOfError } from './notes.js';
import { writePage } from './painting.js';
import { preview } from './preview.js';
import { isObject, mirror, promiseDetails } from './probe.js';
import { describeSyntaxError, program, wrapInFunction } from './program.js';
import { unseenJobs } from './reactions.js';
import { abandonFrames, rejoin, rejoinAfter } from './rejoining.js';
import { emit, retireBox, running, setRunning, showRunningBox, stack } from './stack.js';
import { isUnrecorded, setUnrecorded } from './unrecorded.js';
import { hideNames } from './variables.js';

/** What the host has asked to be told; host/core.js describes each hook. */
export const hooks = {};
export const world = { runtime: 'browser', source: '', html: '', routes: [], files: [] };

/** The promise of the snippet's evaluation, while it is a module that has not finished. */
let evaluation;
let isStartingModule = false;

export const isModulePending = () => evaluation !== undefined;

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
    const { line = 0, column = 0 } = reporting.range ?? {};
    hooks.uncaught?.(error, { line, column, isModule });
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
function checkModule() {
  mutedly(() => unseenJobs.splice(0).forEach((run) => run()));
  const { state, value } = promiseDetails(evaluation);
  if (state === 'pending') return;
  evaluation = undefined;
  if (state === 'fulfilled') return;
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
  if (evaluation) checkModule();
  return Boolean(box.kept);
}

export function runJob(job, box) {
  if (!isUnrecorded) return runBox(box, jobs.get(job));
  guarded(jobs.get(job).run);
  if (evaluation) checkModule();
  return false;
}

export function runInput(box, label, action, target, text) {
  const run = () => hooks.input?.(action, target, text);
  return runBox(box, { origin: 'input', label, detail: action, run });
}

export function invoke(callback, self, args, listener) {
  rejoin();
  retireBox();
  const isOutermost = stack.length === 0 && !reporting;
  if (running) {
    running.listener = listener;
    if (isOutermost && running.phase) natives.enterPhase(running.phase);
  }

  const result = guarded(() => Reflect.apply(callback, self, args ?? []));
  if (running) running.listener = undefined;
  if (isOutermost) {
    showRunningBox();
    retireBox();
    const phase = natives.checkpoint();
    if (running) running.phase ??= phase;
  }
  return result;
}

function runModule() {
  isStartingModule = true;
  try {
    evaluation = natives.runSnippet(program.text, program.firstLine, true);
  } finally {
    isStartingModule = false;
  }
}

function runCommonJs({ self, names }) {
  const parameters = Object.keys(names);
  hideNames(parameters);
  wrapInFunction(parameters);
  let body;
  try {
    body = natives.runSnippet(program.text, program.firstLine, false);
  } catch (error) {
    // Such as declaring `require` again, which only the function around the snippet forbids.
    end({ label: 'syntax', ...describeSyntaxError(error) }, 'error', 1);
  }
  Reflect.apply(body, self, Object.values(names));
}

export function runScript() {
  guarded(() => {
    if (program.isModule) runModule();
    else if (hooks.commonJs) runCommonJs(hooks.commonJs());
    else natives.runSnippet(program.text, program.firstLine, false);
  });
  if (evaluation) checkModule();
  noteOnlyDefinitions();
  guarded(() => hooks.scriptDone?.());
}

/** Ends the script or job that the engine has dropped as any other overflow of the stack would. */
export function recoverFromOverflow() {
  const error = newOverflowError();
  reporting = undefined;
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
  if (isMuted() || (isStartingModule && stack.length === 0)) return;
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
