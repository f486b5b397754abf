// The tracer: it runs the snippet under the debugger and tells the loop what it sees. These
// exports are what C and C++ call.

import { fold } from './folding.js';
import { attach, attached, watchFrames } from './frames.js';
import { host, load } from './host.js';
import { jobs } from './jobs.js';
import { end, natives } from './loop.js';
import { facadeOf, pathOf, resolveOnce } from './modules.js';
import { debug } from './probe.js';
import { routineOf } from './program.js';
import { onPromiseJob as nameJob } from './reactions.js';
import { liveFrames, readClock, rejoin, rejoinQuietly } from './rejoining.js';
import { openProgram, setSnippet, sourceWatchers } from './sources.js';
import { top } from './stack.js';
import { hooks, world } from './turns.js';
import { enqueueUnrecorded, isUnrecorded } from './unrecorded.js';
import { wordErrorsAsNode } from './wording.js';

export {
  callHook,
  onRejection,
  recoverFromOverflow,
  runInput,
  runJob,
  runMessage,
  runScript,
} from './turns.js';
export { describeSites } from './sites.js';
export { deferVariables, skipValues } from './variables.js';

/** The date at which the virtual clock is 0; host/common/clock.js has it from `Date`. */
const EPOCH = Date.UTC(2025, 0, 6, 9);

export const hostInterface = () => host;
export const addRoute = (url, status, delay, body) =>
  world.routes.push({ url, status, delay, body });
export const addFile = (name, text) => world.files.push({ name, text });
export const forgetJob = (id) => jobs.delete(id);

/** Does all that needs no snippet, while the runner would otherwise wait for one. */
export function warmUp() {
  load('common/index.js');
  attach();
}

function openMain(where, as) {
  return Object.assign(openProgram(where, as), { isMain: true });
}

function loadHost(path) {
  if (world.runtime === 'node') wordErrorsAsNode();
  // A page has shared memory only if its server asks for isolation.
  else delete natives.page.SharedArrayBuffer;
  hooks.receiveWorld(JSON.stringify(world));
  const exports = load(path);
  sourceWatchers.added = () => load('common/unsupported.js').reviewUnsupported();
  return exports;
}

function prepareSnippet({ mode, name, runtime }) {
  const main = mode === 'page' ? undefined : openMain({ path: name }, mode || runtime);
  if (main?.syntaxError) end({ label: 'syntax', ...main.syntaxError }, 'error', 1);
  loadHost(`${runtime}/index.js`);
  return main;
}

function prepareWorker(parcel) {
  const entry = loadHost(`${world.runtime}/worker-scope.js`).open(natives.unpack(parcel));
  return entry && openMain(entry.where, entry.as);
}

/** Returns whether the thread's own program is a module. */
export function prepare(source, runtime, mode, html, name, thread, parcel) {
  Object.assign(world, { source, runtime, mode, html, name, thread });
  setSnippet(source, name);
  const main = thread ? prepareWorker(parcel) : prepareSnippet(world);
  hooks.start?.();
  watchFrames();
  return Boolean(main?.isModule);
}

const loader = () => load(`${world.runtime}/loader.js`);

export const fillImportMeta = (id, meta) =>
  facadeOf(id)
    ? (meta.evaluate = facadeOf(id).evaluate)
    : loader().fillImportMeta(meta, pathOf(id));

export const readDate = () => EPOCH + Math.floor(readClock());

export function onPromiseJob(run, promise, adopts) {
  if (isUnrecorded) return void enqueueUnrecorded('microtask', run);
  rejoinQuietly(adopts ? promise : undefined);
  const routine = top()?.routine;
  nameJob(run, promise, adopts, Boolean(routine?.isAsync && !routine.isGenerator));
}

export function resolveImport(id, specifier) {
  return resolveOnce(id, specifier, () => {
    const found = loader().resolveImport(specifier, pathOf(id));
    if (typeof found === 'string') load(found);
    return found;
  });
}

export function importLater(id, specifier, promise) {
  rejoin();
  const settle = (hasFailed, value) => natives.settle(promise, hasFailed, value);
  loader().importLater(specifier, pathOf(id) ?? world.name, settle);
}

/** The watchdog has found a task that goes on for too long. */
export function freeze() {
  attach();
  const frame = liveFrames().at(-1);
  const part = frame && routineOf(frame.script).partAt(frame.offset);
  end({ range: (part?.enclosing('loop') ?? part?.enclosing('step') ?? part)?.range }, 'frozen', 0);
}

const hasBareLoop = ({ type, children }) =>
  type === 'loop' && children.length === 0 ? true : children.some(hasBareLoop);

/** A `for (;;);` has no step to fold, so it is known by standing still. */
let standstill = {};

/** A task is taking long, and other threads may be due meanwhile. */
export function shareClock() {
  const time = natives.cpuTime();
  if (!attached) {
    natives.chargeAhead(time - (fold?.meter ?? time));
    return;
  }
  const { frame, routine, step } = top() ?? {};
  if (fold || !frame?.onStack || frame !== debug.getNewestFrame() || !hasBareLoop(routine.part))
    return;
  const { offset } = frame;
  const isStill =
    standstill.frame === frame && standstill.offset === offset && standstill.step === step;
  if (isStill) natives.chargeAhead(time - standstill.time);
  else standstill = { frame, offset, step, time };
}
