// Puts the host's built-ins on the stack. The debugger does not see them, so the host reports them.

import { countBuiltin, fold, isRoutineUse } from './folding.js';
import { showCall, unwindTo } from './frames.js';
import { natives } from './loop.js';
import { previewHostCall } from './preview.js';
import { isObject, mirror } from './probe.js';
import { idOfPromise, noteCapability } from './promises.js';
import { rejoin } from './rejoining.js';
import { callOf, claimBox, Entry, inherit, newId, running, show, stack, top } from './stack.js';
import { isDetailed } from './variables.js';

const PROMISE_ROLES = new Set(['then', 'catch', 'finally', 'resolve', 'combine', 'promise']);

let builtinCalls = 0;

/**
 * The host has begun a call to a built-in, which shows if it is the learner's own call.
 * @param {string} label
 * @param {unknown[]} args
 * @param {string} role
 */
export function enterBuiltin(label, args, role) {
  if (!PROMISE_ROLES.has(role) && isRoutineUse(label)) return 0;
  rejoin();
  const caller = top();
  const direct = caller ? Boolean(caller.routine) : running?.offered && running.label === label;
  const entry = new Entry(label, 'builtin');
  entry.serial = ++builtinCalls;
  entry.args = args;
  entry.role = role;
  if (role === 'synchronous-api' || role === 'clears') entry.fact = role;
  entry.direct = direct;
  if (direct && caller) {
    const call = callOf(caller);
    countBuiltin(caller, call);
    showCall(caller, call);
    entry.range = (call ?? caller.step)?.range;
  }
  if (direct && !fold) {
    inherit(entry);
    if (running?.offered) entry.settles = running.settles;
    entry.id = claimBox() ?? newId();
    if (isDetailed()) entry.text = previewHostCall(label, args);
    entry.range ??= running?.range;
    show(entry);
  }
  stack.push(entry);
  return entry.serial;
}

/**
 * @param {number} serial What `enterBuiltin` returned.
 * @param {unknown} result
 */
export function leaveBuiltin(serial, result) {
  if (!serial) return;
  rejoin();
  const value = top()?.shown && mirror(result);
  if (isObject(value) && value.isPromise) idOfPromise(value);
  else if (isObject(value) && top().role === 'promise') noteCapability(value);
  // An overflow of the engine's own stack can skip the calls that should have come before.
  let depth = stack.length - 1;
  while (depth >= 0 && stack[depth].serial !== serial) depth--;
  if (depth >= 0) unwindTo(depth);
  if (!top()?.serial) natives.releaseDue();
}
