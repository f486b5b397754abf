// The call stack as the trace shows it.

import { natives, record } from './loop.js';
import { isObject, mirror, nameOfFunction } from './probe.js';
import { routineOfFunction } from './program.js';

/** A frame of the learner's, a call to a built-in, or a queued box that runs by itself. */
export class Entry {
  // What the trace says of it. One that is not `shown` takes part all the same, unrecorded.
  id;
  detail;
  fact;
  text;
  range;
  from;
  shown = false;

  // The learner's frames. `result` is an async function's promise; `waiting`, its `await`.
  routine;
  frame;
  step;
  callRange;
  result;
  waiting;
  paused = false;

  // How often its steps and its latest call have come round, for folding.
  rounds;
  lastCall;
  repeats = 0;

  // The host's built-ins, numbered from 1. A `direct` call is the learner's own. host/core.js
  // lists the roles, and `outcome` is what its `pop` will say.
  serial = 0;
  role;
  outcome;
  args;
  direct = false;

  // `new Promise`, with the promise that it is making.
  constructing;
  executorDone = false;

  isBox = false;

  constructor(label, origin) {
    this.label = label;
    this.origin = origin;
  }
}

export const stack = [];

/** The box that the loop is running, and whether it is still `offered` to the first frame. */
export let running;

export const top = () => stack[stack.length - 1];

export function setRunning(box) {
  const outer = running;
  running = box;
  return outer;
}

/** The learner's innermost frame. */
export function topFrame() {
  for (let i = stack.length - 1; i >= 0; i--) if (stack[i].routine) return stack[i];
  return undefined;
}

/** The built-in that the learner called, if the code running now is its own. */
export function outerBuiltin() {
  let i = stack.length;
  while (i > 0 && stack[i - 1].serial) i--;
  return stack[i];
}

/** The call that one of the learner's frames is in the middle of. */
export function callOf(entry) {
  return entry?.frame?.onStack ? entry.routine.callAt(entry.frame.offset) : undefined;
}

/** The code that is running, or else the code that made the running box. */
export function currentRange() {
  const entry = topFrame();
  if (!entry) return running?.range;
  return (callOf(entry) ?? entry.step)?.range;
}

/** Takes the offered box's id, if there is one. */
export function claimBox() {
  if (!running?.offered) return undefined;
  running.offered = false;
  return running.id;
}

export function show(entry, kind = 'push') {
  entry.shown = true;
  record(kind, entry);
}

/** A dequeued box must reach the stack before anything else is recorded. */
export function showRunningBox() {
  if (!running?.offered) return;
  const { label, origin, detail, range } = running;
  const entry = Object.assign(new Entry(label, origin), {
    id: claimBox(),
    detail,
    range,
    isBox: true,
  });
  // Built-ins that it has called unseen stay above it.
  stack.unshift(entry);
  show(entry);
}

/** Records a transition of the code that is running. */
export function emit(kind, fields) {
  showRunningBox();
  return record(kind, fields);
}

export function pop(outcome = top().outcome) {
  const { id, label, shown } = stack.pop();
  if (!shown) return;
  record('pop', { id, label, state: outcome?.state, text: outcome?.text, fact: outcome?.fact });
}

/** Lets the running box leave the stack, if it is there by itself. */
export function retireBox() {
  if (stack.length === 1 && stack[0].isBox) pop();
}

export const newId = () => natives.newId();

/**
 * The name of a box that will run `callback`, the argument at `index` of the current call. A
 * function that is not the learner's, such as `resolve`, goes by what the learner wrote for it.
 */
export function labelOf(callback, index = 0) {
  const callee = mirror(callback);
  if (!isObject(callee)) return String(callee);
  const routine = callee.isProxy ? null : routineOfFunction(callee);
  if (routine) return routine.label;

  const name = nameOfFunction(callee);
  const written = callOf(topFrame())?.arguments ?? [];
  const argument = name ? written.find((each) => each.name === name) : written[index];
  return argument?.text() || name || 'ƒ';
}
