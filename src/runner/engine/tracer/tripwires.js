// The breakpoints that stay while the debugger is detached. A function with a breakpoint is never
// optimized, so they are all in code that the long loop does not use.

import { debug } from './probe.js';
import { programs, routineOf } from './program.js';

// No instruction that can call a function is longer.
const MAX_CALL_BYTES = 8;
const MAX_LATER_STEPS = 200;

/**
 * @typedef {any} Script A `Debugger.Script`.
 * @typedef {any} Frame A `Debugger.Frame`.
 * @typedef {object} Routine As in program.js.
 * @property {Script} script
 * @property {boolean} isGenerator
 * @property {{offset: number}[]} steps
 * @property {Set<{waitsAt?: number}>} yielded
 */

/**
 * @typedef {{routine: Routine, offset: number}} Caller A frame under the loop, and where it waits.
 * @typedef {'entered' | 'returned' | 'threw'} Arrival How the code came to a tripwire.
 */

/** @type {Routine[]} */
let functions = [];
let listedPrograms = 0;

/** @type {(frame: Frame, arrival: Arrival) => unknown} */
let trip;

/** @param {typeof trip} handler Must clear every breakpoint. */
export function whenTripped(handler) {
  trip = handler;
}

/** @returns {Routine[]} */
function listFunctions() {
  const urls = new Set(programs.map(({ text }) => text.url));
  /** @type {Set<Script>} */
  const scripts = new Set([...urls].flatMap((url) => debug.findScripts({ url })));
  // The engine lists no function that is inside one that it has yet to compile.
  for (const script of scripts) for (const inner of script.getChildScripts()) scripts.add(inner);
  return [...scripts].map(routineOf).filter((routine) => routine && !routine.isScript);
}

/**
 * @param {Caller} caller
 * @param {{hit: (frame: Frame) => unknown}} handler
 */
function setAfterCall({ routine, offset }, handler) {
  for (let next = offset + 1; next <= offset + MAX_CALL_BYTES; next++) {
    try {
      return routine.script.setBreakpoint(next, handler);
    } catch {
      // The engine has no other way to tell where an instruction starts.
    }
  }
  return undefined;
}

/**
 * @param {Set<Routine>} used What the loop runs.
 * @param {Caller[]} callers From the outermost.
 */
export function setTripwires(used, callers) {
  /** @param {Arrival} arrival */
  const on = (arrival) => ({ hit: (/** @type {Frame} */ frame) => trip(frame, arrival) });
  const [entered, threw] = [on('entered'), on('threw')];
  const waiting = callers.filter(({ routine }) => !used.has(routine));

  if (listedPrograms < programs.length) functions = listFunctions();
  listedPrograms = programs.length;
  for (const routine of functions) {
    if (used.has(routine)) continue;
    const { script } = routine;
    script.setBreakpoint(0, entered);
    // A paused generator comes back in the middle.
    if (routine.isGenerator && !waiting.some((caller) => caller.routine === routine)) {
      for (const { offset } of routine.steps) script.setBreakpoint(offset, entered);
      const yields = new Set(Array.from(routine.yielded, ({ waitsAt }) => waitsAt));
      for (const offset of yields) if (offset) setAfterCall({ routine, offset }, entered);
    }
  }

  const nearest = waiting.at(-1);
  if (nearest) setAfterCall(nearest, on('returned'));

  // Code that gets any further without passing the end of that call has met an exception.
  const done = new Set();
  for (const caller of waiting.reverse()) {
    const { routine, offset } = caller;
    if (done.has(routine)) continue;
    done.add(routine);
    if (caller !== nearest) setAfterCall(caller, threw);
    const later = routine.steps.filter((step) => step.offset > offset + MAX_CALL_BYTES);
    for (const step of later.slice(0, MAX_LATER_STEPS)) {
      routine.script.setBreakpoint(step.offset, threw);
    }
  }
}
