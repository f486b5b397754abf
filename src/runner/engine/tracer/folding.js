// Decides which rounds of a loop or a recursion to leave out, and when to stop watching altogether.

import { charge, natives, recordElapsed } from './loop.js';
import { emit, stack } from './stack.js';

const SHOWN_ROUNDS = 5;
const SHOWN_RECURSIVE_CALLS = 12;
const NOTED_USES = 50;

// Unseen steps before the debugger detaches: at first, and again once it had to. A loop that is
// long time after time, as in work done in slices, goes from the one to the other by halves.
const FIRST_PATIENCE = 20_000;
const LATER_PATIENCE = 200;

/** While set, frames and steps are left out until its `owner` frame gets past it. */
export let fold;

function begin(owner, origin, part) {
  const { range, patience = FIRST_PATIENCE } = part;
  fold = { owner, origin, part, range, patience, unseen: 0, deepest: 0, meter: undefined };
  fold.uses = new Map();
  fold.called = new Set();
  emit('skip', { origin, range });
  fold.shownTime = natives.now();
}

/** Accounts for the time that a busy wait has let pass. */
function recordWait() {
  if (natives.now() > fold.shownTime) recordElapsed(fold, natives.now() - fold.shownTime);
}

export function unfold() {
  const { part, meter } = fold;
  const halved = Math.max((part.patience ?? FIRST_PATIENCE) / 2, LATER_PATIENCE);
  part.patience = meter === undefined ? FIRST_PATIENCE : halved;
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
  const { loop } = site;
  let { rounds } = entry;
  while (rounds && !rounds.loop.contains(site.position)) rounds = rounds.outer;
  if (loop && rounds?.loop !== loop) rounds = { loop, counts: [], outer: rounds };
  entry.rounds = rounds;
  if (!loop) return;

  site.slot ??= loop.slots = (loop.slots ?? -1) + 1;
  const round = (rounds.counts[site.slot] ?? 0) + 1;
  rounds.counts[site.slot] = round;

  // A loop's condition runs once more than its body.
  if (round > SHOWN_ROUNDS + (site.step?.isTest ? 1 : 0)) begin(entry, 'loop', loop);
}

/** `caller` is making `call`, which ends the fold of an earlier one. */
export function countBuiltin(caller, call) {
  if (fold && fold.owner === caller && fold.part.type === 'call' && fold.part !== call) unfold();
}

/** `caller`, in the middle of `call`, is about to get a new frame of `routine` above it. */
export function countCall(caller, call, routine) {
  countBuiltin(caller, call);
  routine.calls = routine.depth === 0 ? 1 : routine.calls + 1;
  if (fold) {
    fold.called.add(routine);
    return;
  }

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
  if (stack.length > fold.deepest) {
    fold.deepest = stack.length;
    fold.unseen = 0;
  }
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
