// The tracer: it runs the snippet under the debugger and tells the loop what it sees. These
// exports are what C and C++ call.

import { attach } from './frames.js';
import { host, load } from './host.js';
import { jobs } from './jobs.js';
import { end } from './loop.js';
import { guardReplacedMethods } from './polyfills.js';
import { page } from './probe.js';
import { parse, program, routineOf } from './program.js';
import { onPromiseJob as nameJob } from './reactions.js';
import { liveFrames, readClock, rejoinQuietly } from './rejoining.js';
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
const { TypeError: PageTypeError } = page;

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
  const error = parse(source, mode === 'module', runtime === 'node');
  if (error) end({ label: 'syntax', ...error }, 'error', 1);

  if (runtime === 'node') wordErrorsAsNode();
  load('core.js').receiveWorld(JSON.stringify(world));
  load(`${runtime}/index.js`);
  hooks.start?.();
  guardReplacedMethods(source);
  return program.isModule;
}

export function fillImportMeta(meta) {
  if (world.runtime === 'browser') meta.url = 'https://ciranda.example/snippet.js';
  else
    Object.assign(meta, {
      dirname: '/app',
      filename: '/app/snippet.js',
      url: 'file:///app/snippet.js',
    });
}

export const readDate = () => EPOCH + Math.floor(readClock());

export function onPromiseJob(run, promise, adopts) {
  if (isUnrecorded) return void enqueueUnrecorded('microtask', run);
  rejoinQuietly(adopts ? promise : undefined);
  const routine = top()?.routine;
  nameJob(run, promise, adopts, Boolean(routine?.isAsync && !routine.isGenerator));
}

export function resolveImport(specifier) {
  if (!hooks.resolveImport) throw new PageTypeError(`Failed to resolve module "${specifier}"`);
  const path = hooks.resolveImport(specifier);
  load(path);
  return path;
}

/** The watchdog has found a task that goes on for too long. */
export function freeze() {
  attach();
  const frame = liveFrames().at(-1);
  const part = frame && routineOf(frame.script).partAt(frame.offset);
  end({ range: (part?.enclosing('loop') ?? part?.enclosing('step') ?? part)?.range }, 'frozen', 0);
}
