// Decides which rounds of a loop or a recursion to leave out, and when to stop watching altogether.

import { charge, natives, recordElapsed } from './loop.js';
import { emit, stack } from './stack.js';

const SHOWN_ROUNDS = 5;
const SHOWN_RECURSIVE_CALLS = 12;
const NOTED_USES = 50;

// Unseen steps before the debugger detaches: at first, and again once it had to.
const FIRST_PATIENCE = 20_000;
const LATER_PATIENCE = 200;

/** While set, frames and steps are left out until its `owner` frame gets past it. */
export let fold;

function begin(owner, origin, part) {
  const { range } = part;
  fold = { owner, origin, part, range, patience: FIRST_PATIENCE, unseen: 0, deepest: 0 };
  fold.uses = new Map();
  emit('skip', { origin, range });
  fold.shownTime = natives.now();
}

/** Accounts for the time that a busy wait has let pass. */
function recordWait() {
  if (natives.now() > fold.shownTime) recordElapsed(fold, natives.now() - fold.shownTime);
}

export function unfold() {
  recordWait();
  fold = undefined;
}

/** Whether the owner of the fold has got past it on reaching that place in the text. */
export const endsAt = (position) => fold.part.type === 'loop' && !fold.part.contains(position);

/** `entry` has reached one of its routine's steps. */
export function countStep(entry, site) {
  entry.repeats = 0;
  if (fold?.owner === entry && (fold.part.type === 'call' || endsAt(site.position))) unfold();
  if (fold) return;

  // Leaving a loop forgets its rounds, so that it starts afresh inside the next outer round.
  for (const { loop } of entry.rounds?.keys() ?? []) {
    if (!loop.contains(site.position)) forgetRounds(entry, loop);
  }
  if (!site.loop) return;
  const round = ((entry.rounds ??= new Map()).get(site) ?? 0) + 1;
  entry.rounds.set(site, round);

  // A loop's condition runs once more than its body.
  if (round > SHOWN_ROUNDS + (site.step?.isTest ? 1 : 0)) begin(entry, 'loop', site.loop);
}

function forgetRounds(entry, loop) {
  for (const site of entry.rounds.keys()) if (site.loop === loop) entry.rounds.delete(site);
}

/** `caller` is making `call`, which ends the fold of an earlier one. */
export function countBuiltin(caller, call) {
  if (fold && fold.owner === caller && fold.part.type === 'call' && fold.part !== call) unfold();
}

/** `caller`, in the middle of `call`, is about to get a new frame of `routine` above it. */
export function countCall(caller, call, routine) {
  countBuiltin(caller, call);
  routine.calls = routine.depth === 0 ? 1 : routine.calls + 1;
  if (fold) return;

  if (routine.calls > SHOWN_RECURSIVE_CALLS) {
    const outermost = stack.find((entry) => entry.routine === routine);
    begin(outermost, 'recursion', routine.part);
  } else if (call) {
    // A built-in such as `forEach` that calls back again and again is a loop too.
    caller.repeats = caller.lastCall === call ? caller.repeats + 1 : 1;
    caller.lastCall = call;
    if (caller.repeats > SHOWN_ROUNDS) begin(caller, 'loop', call);
  }
}

export function countReturn(entry) {
  if (fold?.owner === entry) unfold();
}

/** Counts an unseen step, and says whether watching has become a waste. */
export function runsOn() {
  // A recursion that only deepens stays watched, to meet the limit on depth.
  if (stack.length > fold.deepest) Object.assign(fold, { deepest: stack.length, unseen: 0 });
  return ++fold.unseen > fold.patience;
}

/** The folded code did something that shows, so it is worth watching for a while yet. */
export function noteActivity() {
  if (fold) fold.unseen = 0;
}

/**
 * Counts a use of a host API, and says whether folded code has made so many that they are no
 * longer worth the debugger's return. What they log and schedule is recorded all the same.
 */
export function isRoutineUse(name) {
  if (!fold) return false;
  const uses = (fold.uses.get(name) ?? 0) + 1;
  fold.uses.set(name, uses);
  return uses > NOTED_USES;
}

export function startMetering() {
  Object.assign(fold, { patience: LATER_PATIENCE, unseen: 0, meter: natives.cpuTime() });
}

/** Adds the CPU time used unwatched to the virtual clock. */
export function chargeMetered() {
  const [start, before] = [fold.meter, natives.now()];
  fold.meter = natives.cpuTime();
  charge(fold, fold.meter - start);
  fold.shownTime += natives.now() - before;
}
