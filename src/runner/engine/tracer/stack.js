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
  count;
  range;
  from;
  owner;
  settles;
  shown = false;

  // Whether the trace has its id, and its owner for as long as the trace lacks that one's.
  named = false;
  leavesWork = false;
  foldedOwner;

  // The learner's frames. `result` is an async function's promise; `waiting`, its `await`.
  routine;
  frame;
  step;
  callRange;
  result;
  waiting;
  paused = false;
  started = false;

  // What is left to go by once the debugger has forgotten its frame.
  generator;
  waitsAt;

  // How often its steps and its latest call have come round, for folding.
  rounds;
  lastCall;
  repeats = 0;

  // The host's built-ins, numbered from 1. A `direct` call is the learner's own. host/core.js
  // lists the roles, `outcome` is what its `pop` will say, and `made` is its first promise.
  serial = 0;
  role;
  outcome;
  made;
  args;
  direct = false;

  // `new Promise`, with the promise that it is making and that its executor is `resolving`.
  constructing;
  resolving;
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

/** Set while the engine resolves an `import`, when no frame is running it. */
let importRange;

export function atImport(range, work) {
  importRange = range;
  try {
    return work();
  } finally {
    importRange = undefined;
  }
}

/** The code that is running, or else the code that made the running box. */
export function currentRange() {
  if (importRange) return importRange;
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

/** The call that the code now running works for: its id or, if it is folded, its entry. */
export function currentOwner() {
  for (let i = stack.length - 1; i >= 0; i--) {
    const entry = stack[i];
    if (entry.routine && entry.fact !== 'executor') return entry.named ? entry.id : entry;
  }
  return running?.owner;
}

/** The same for work that outlasts the calls on the stack, whose arguments are then worth noting. */
export function ownerOfWork() {
  for (let i = stack.length - 1; i >= 0 && !stack[i].leavesWork; i--) {
    stack[i].leavesWork = true;
    if (stack[i].routine) stack[i].routine.leavesWork = true;
  }
  return idOfOwner(currentOwner());
}

/** Gives an entry that is about to go on the stack its owner. */
export function inherit(entry) {
  const owner = currentOwner();
  if (typeof owner === 'object') entry.foldedOwner = owner;
  else entry.owner = owner;
}

/** The id of what `currentOwner` gave. Folded calls enter the trace here, the outermost first. */
export function idOfOwner(owner) {
  if (typeof owner !== 'object') return owner;
  const unnamed = [];
  for (let entry = owner; entry && !entry.named; entry = entry.foldedOwner) unnamed.push(entry);
  while (unnamed.length > 0) {
    const entry = unnamed.pop();
    entry.id ??= newId();
    if (entry.result?.reactions && !entry.routine.isScript) entry.settles = reserveId(entry.result);
    name(entry);
    emit('call', entry);
  }
  return owner.id;
}

/** The id that a promise has, or will have if it ever enters the trace. */
export const reserveId = (info) => info && (info.id ?? (info.reserved ??= newId()));

function name(entry) {
  if (entry.foldedOwner) entry.owner = idOfOwner(entry.foldedOwner);
  entry.foldedOwner = undefined;
  entry.named = true;
}

export function show(entry, kind = 'push') {
  name(entry);
  entry.shown = true;
  record(kind, entry);
}

/** A dequeued box must reach the stack before anything else is recorded. */
export function showRunningBox() {
  if (!running?.offered) return;
  const { label, origin, detail, fact, range, owner, settles } = running;
  const entry = Object.assign(new Entry(label, origin), {
    id: claimBox(),
    detail,
    fact,
    range,
    owner,
    settles,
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
  const { state, text, fact, promise } = outcome ?? {};
  record('pop', { id, label, state, text, fact, promise });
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
  if (routine) return routine.labelOf(callee);

  const name = nameOfFunction(callee);
  const written = callOf(topFrame())?.arguments ?? [];
  const argument = name ? written.find((each) => each.name === name) : written[index];
  return argument?.text() || name || 'ƒ';
}
