// The tracer: it runs the snippet under the debugger and tells the loop what it sees. These
// exports are what C and C++ call.

import { attach } from './frames.js';
import { host, load } from './host.js';
import { jobs } from './jobs.js';
import { end, natives } from './loop.js';
import { facadeOf, pathOf, resolveOnce } from './modules.js';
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
  runScript,
} from './turns.js';
export { describeSites } from './sites.js';
export { deferVariables } from './variables.js';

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

/** Returns whether the snippet is a module. */
export function prepare(source, runtime, mode, html, name) {
  Object.assign(world, { source, runtime, mode, html, name });
  setSnippet(source, name);
  const main = mode === 'page' ? undefined : openProgram({ path: name }, mode || runtime);
  if (main?.syntaxError) end({ label: 'syntax', ...main.syntaxError }, 'error', 1);
  if (main) main.isMain = true;

  if (runtime === 'node') wordErrorsAsNode();
  load('core.js').receiveWorld(JSON.stringify(world));
  load(`${runtime}/index.js`);
  sourceWatchers.added = () => load('common/unsupported.js').reviewUnsupported();
  hooks.start?.();
  return Boolean(main?.isModule);
}

const loader = () => load(`${world.runtime}/loader.js`);

export const fillImportMeta = (id, meta) =>
  facadeOf(id) ? (meta.evaluate = facadeOf(id).evaluate) : loader().fillImportMeta(meta, pathOf(id));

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
