// CSS transitions and animations. Each is a list of values in time that the Page tab plays by
// itself, as a browser's compositor does, and a wait that ends in a frame with an event.

import { cancel, enqueue, now, startWait } from '../../core.js';
import { Array, Map } from '../../intrinsics.js';
import { fire, isHeard } from '../../web/event-target.js';
import { parseDeclarations, splitOutside } from '../css/syntax.js';
import { ease, expand, parseEasing, parseTime, toVector } from '../css/values.js';
import { AnimationEvent, TransitionEvent } from '../ui-events.js';
import { cascade, keyframesOf, takeRestyled } from './cascade.js';
import { ELEMENT, forgetPainted, forgetSource, nameOf, watchers } from './tree.js';
import { wrap } from './wrappers.js';

const ENDLESS = 1e9;

// Of a huge page restyled at once, only about as much as is drawn can start to move.
const MAX_SETTLED = 400;

const ANIMATABLE =
  /^(opacity|transform|left|top|right|bottom|font-size|border-radius|(margin|padding)-.*)$|(color|width|height)$/;

const listOf = (style, name) => splitOutside(style[name] ?? '', ',');
const isSame = (a, b) => `${a}` === `${b}`;

function progressOf({ start, duration, iterations, direction }) {
  const rounds = Math.min(Math.max((now() - start) / duration, 0), iterations);
  const round = Math.min(Math.floor(rounds), Math.ceil(iterations) - 1);
  const backward =
    direction.endsWith('reverse') !== (direction.startsWith('alternate') && round % 2 === 1);
  return backward ? 1 - (rounds - round) : rounds - round;
}

function valueOf(motion) {
  const progress = progressOf(motion);
  const index = Math.max(
    motion.frames.findIndex(([offset]) => offset >= progress),
    1,
  );
  const [[start, ...from], [end, ...to]] = motion.frames.slice(index - 1);
  const share = ease(motion.easing, (progress - start) / (end - start));
  return from.map((value, i) => value + (to[i] - value) * share);
}

/** The motions that apply to `element`, of which a later one overrides an earlier. */
export const motionsOf = (element) => [
  ...(element.animation?.motions ?? []),
  ...Array.from(element.transitions?.values() ?? [], (transition) => transition.motion),
];

/** The vector that a property has just now, if it is moving. */
export function movingValue(element, property) {
  const motion = motionsOf(element).findLast((it) => it.property === property);
  return motion && valueOf(motion);
}

// Queues an event for a later frame, if anything listens to it.
function announce(element, type, init, Class, delay = 0) {
  if (!isHeard(wrap(element), type)) return 0;
  const run = () => fire(wrap(element), type, { bubbles: true, ...init }, Class);
  const job = { origin: 'event', label: type, detail: `${type} ${nameOf(element)}`, run };
  return delay > 0 ? startWait(job, delay, 'frame') : enqueue('frame', job);
}

function stopTransition(element, property) {
  const transition = element.transitions?.get(property);
  if (!transition) return;
  element.transitions.delete(property);
  cancel(transition.box);
  announce(element, 'transitioncancel', { propertyName: property }, TransitionEvent);
}

function timingFor(style, property) {
  const covers = (name) => name === 'all' || name === property || property.startsWith(`${name}-`);
  const index = splitOutside(style['transition-property'] ?? 'all', ',').findLastIndex(covers);
  if (index < 0) return null;
  const [duration, delay, easing] = ['duration', 'delay', 'timing-function'].map((part) => {
    const list = listOf(style, `transition-${part}`);
    return list[index % list.length] || undefined;
  });
  return { duration: parseTime(duration), delay: parseTime(delay), easing: parseEasing(easing) };
}

function startTransition(element, property, from, to, { duration, delay, easing }) {
  const init = { propertyName: property, elapsedTime: 0 };
  const frames = [
    [0, ...from],
    [1, ...to],
  ];
  const motion = {
    property,
    start: now() + delay,
    duration,
    iterations: 1,
    direction: 'normal',
    easing,
    frames,
  };
  function run() {
    element.transitions.delete(property);
    forgetPainted(element);
    fire(
      wrap(element),
      'transitionend',
      { ...init, bubbles: true, elapsedTime: duration / 1000 },
      TransitionEvent,
    );
  }
  announce(element, 'transitionrun', init, TransitionEvent);
  announce(element, 'transitionstart', init, TransitionEvent, delay);
  const job = {
    origin: 'transition',
    label: `${property} ${nameOf(element)}`,
    detail: 'transition',
    run,
  };
  const box = startWait(job, Math.max(delay + duration, 0), 'frame');
  (element.transitions ??= new Map()).set(property, { motion, box });
}

function updateTransition(element, property, before, after) {
  const running = element.transitions?.get(property)?.motion;
  const to = toVector(property, after[property]);
  if (isSame(toVector(property, before[property]), to)) return;
  const from = running ? valueOf(running) : toVector(property, before[property]);
  const timing = timingFor(after, property);
  stopTransition(element, property);
  if (!from || !to || isSame(from, to) || !(timing?.duration > 0)) return;

  // Going back the way it came takes only as long as it has come.
  if (running && isSame(running.frames[0].slice(1), to)) {
    timing.duration *= ease(running.easing, progressOf(running));
  }
  startTransition(element, property, from, to, timing);
}

// For each property in the keyframes, its `[offset, ...vector]` from 0 to 1.
function framesByProperty(keyframes, style) {
  const tracks = new Map();
  for (const [selector, body] of keyframes) {
    const offsets = selector
      .split(',')
      .map((it) => ({ from: 0, to: 1 })[it.trim()] ?? Number.parseFloat(it) / 100);
    for (const [property, value] of [...parseDeclarations(body)].flatMap((pair) =>
      expand(...pair),
    )) {
      const own = toVector(property, style[property]);
      if (!tracks.has(property))
        tracks.set(
          property,
          new Map([
            [0, own],
            [1, own],
          ]),
        );
      for (const offset of offsets) tracks.get(property).set(offset, toVector(property, value));
    }
  }
  return [...tracks]
    .filter(([, track]) => [...track].every(([offset, vector]) => vector && offset >= 0))
    .map(([property, track]) => [
      property,
      [...track].sort(([a], [b]) => a - b).map((it) => it.flat()),
    ]);
}

function startAnimation(element, name, style) {
  const part = (longhand) => listOf(style, `animation-${longhand}`)[0] || undefined;
  const [duration, delay] = [parseTime(part('duration')), parseTime(part('delay'))];
  const iterations =
    part('iteration-count') === 'infinite' ? ENDLESS : Number(part('iteration-count') ?? 1);
  if (!(duration * iterations > 0)) return;

  const timing = {
    start: now() + delay,
    duration,
    iterations,
    direction: part('direction') ?? 'normal',
    easing: parseEasing(part('timing-function')),
  };
  const motions = framesByProperty(keyframesOf(name), style).map(([property, frames]) => ({
    property,
    ...timing,
    frames,
  }));
  function run() {
    if (!['forwards', 'both'].includes(part('fill-mode'))) motions.length = 0;
    forgetPainted(element);
    const init = {
      bubbles: true,
      animationName: name,
      elapsedTime: (duration * iterations) / 1000,
    };
    fire(wrap(element), 'animationend', init, AnimationEvent);
  }
  forgetSource(element.parent);
  const startBox = announce(element, 'animationstart', { animationName: name }, AnimationEvent, delay);
  const job = {
    origin: 'transition',
    label: `${name} ${nameOf(element)}`,
    detail: 'animation',
    fact: 'animation',
    run,
  };
  const box = startWait(
    job,
    iterations === ENDLESS ? Infinity : delay + duration * iterations,
    'frame',
  );
  element.animation = { name, motions, box, startBox, timing };
  awaitIteration(element, element.animation);
}

// A frame that comes late tells of one round only, however many have ended.
function awaitIteration(element, animation) {
  const type = 'animationiteration';
  const { start, duration, iterations } = animation.timing;
  const roundNow = () => Math.max(Math.floor((now() - start) / duration + 1e-6), 0);
  const round = roundNow() + 1;
  if (round >= iterations || !isHeard(wrap(element), type)) return;
  function run() {
    if (roundNow() >= iterations) return;
    const elapsedTime = (roundNow() * duration) / 1000;
    const init = { bubbles: true, animationName: animation.name, elapsedTime };
    awaitIteration(element, animation);
    fire(wrap(element), type, init, AnimationEvent);
  }
  const job = { origin: 'event', label: type, detail: `${type} ${nameOf(element)}`, run };
  animation.roundBox = startWait(job, start + round * duration - now(), 'frame');
}

function stopAnimation(element) {
  if (!element.animation) return;
  const { name, box, startBox, roundBox, timing } = element.animation;
  element.animation = undefined;
  for (const each of [box, startBox, roundBox]) if (each) cancel(each);
  if (element.connected && now() < timing.start + timing.duration * timing.iterations)
    announce(element, 'animationcancel', { animationName: name }, AnimationEvent);
}

function stopAll(element) {
  for (const property of [...(element.transitions?.keys() ?? [])])
    stopTransition(element, property);
  stopAnimation(element);
  element.settled = undefined;
}

export function isRendered(element) {
  for (let at = element; at?.type === ELEMENT; at = at.parent) {
    if (cascade(at).display === 'none') return false;
  }
  return element.connected;
}

function settle(element) {
  const before = element.settled;
  const after = cascade(element);
  element.settled = after;

  if (before && (after['transition-duration'] || element.transitions?.size > 0)) {
    for (const property of Object.keys({ ...before, ...after }).sort()) {
      if (ANIMATABLE.test(property)) updateTransition(element, property, before, after);
    }
  }
  const name = after['animation-name']?.split(',')[0];
  if (name === element.animation?.name) return;
  stopAnimation(element);
  if (keyframesOf(name)) startAnimation(element, name, after);
}

/** Brings styles up to date, as a frame does, and so starts what their changes set moving. */
export function flushStyle() {
  const elements = takeRestyled();
  for (const element of elements.splice(MAX_SETTLED)) element.settled = element.painted = undefined;
  for (const element of elements) {
    forgetPainted(element);
    if (isRendered(element)) settle(element);
    else stopAll(element);
  }
}

watchers.moved.push((element) => element.connected || stopAll(element));
