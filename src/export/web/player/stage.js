/* Shows a scene, and flies boxes along the routes that came with it. */
import { END, NONE, interpolate } from './data.js';
import { byId, makeSvg, setAttributes } from './elements.js';
import { drawMarks, drawResized, toCss } from './marks.js';

/** @typedef {import('./data.js').Run} Run */
/** @typedef {import('./data.js').Flight} Flight */
/** @typedef {import('./data.js').Layout} Layout */

const MAX_TRAILS = 3;

/* A box changes into its later self over the last part of its way. */
const CHANGE_AT = 0.85 * END;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
let pendingFrame = 0;

/**
 * @param {Run} run
 * @param {number} item
 */
function drawItem(run, item) {
  const [x, y, , , drawing, name] = run.items[item];
  const group = makeSvg('g', { transform: `translate(${x} ${y})` }, ...drawMarks(run, drawing));
  if (name !== NONE) setAttributes(group, { role: 'img', 'aria-label': run.strings[name] });
  return group;
}

/**
 * @param {Run} run
 * @param {Flight} flight
 * @param {number} time
 */
function drawFlight(run, [before, after, route, motion], time) {
  const [, progress, opacity] = interpolate(run.motions[motion], time);
  const [, x, y, width, height] = interpolate(run.routes[route], progress);
  const item = after === NONE || (before !== NONE && progress < CHANGE_AT) ? before : after;
  const marks = drawResized(run, run.items[item][4], width, height);
  return makeSvg('svg', { x, y, width, height, opacity: opacity / 100 }, ...marks);
}

/**
 * Dots the way that a box has flown, from either end.
 * @param {Run} run
 * @param {Flight} flight
 * @param {number} time
 * @param {boolean} forward
 */
function drawTrail(run, [, , route, motion, color], time, forward) {
  const [, progress] = interpolate(run.motions[motion], time);
  const stops = forward ? run.routes[route] : [...run.routes[route]].reverse();
  const passed = stops.filter(([at]) => (forward ? at < progress : at > progress));
  const points = [...passed, interpolate(run.routes[route], progress)]
    .map(([, x, y, width, height]) => `${x + width / 2},${y + height / 2}`)
    .join(' ');
  return makeSvg('polyline', { class: 'trail', points, style: `stroke:${toCss(color)}` });
}

/** @param {Flight} flight */
const isJourney = (flight) => flight[4] !== NONE;

/**
 * @param {Run} run
 * @param {Layout} layout
 * @param {number} place among the run's steps
 * @param {number} from the place that was on show; boxes fly only from a neighbouring one
 * @param {number} duration in ms
 */
export function showStage(run, layout, place, from, duration) {
  const forward = place > from;
  const [, ...flights] = Math.abs(place - from) === 1 ? layout.steps[Math.max(place, from)] : [];
  const journeys = flights.filter(isJourney);
  const items = run.scenes[layout.steps[place][0]];
  const elements = items.map((item) => drawItem(run, item));
  const flown = elements.filter((_, i) => flights.some((it) => it[forward ? 1 : 0] === items[i]));
  const trails = makeSvg('g', { 'aria-hidden': 'true' });
  const air = makeSvg('g', { id: 'air', 'aria-hidden': 'true' });
  const stage = byId('stage');

  /** @param {number} share of the duration that has gone by */
  function show(share) {
    const time = END * (forward ? share : 1 - share);
    const flying = share < 1 ? [...flights.filter((it) => !isJourney(it)), ...journeys] : [];
    /* With reduced motion the trails stay, and show where the boxes came from. */
    const traced = share < 1 || reducedMotion.matches ? journeys.slice(0, MAX_TRAILS) : [];
    air.replaceChildren(...flying.map((flight) => drawFlight(run, flight, time)));
    trails.replaceChildren(...traced.map((flight) => drawTrail(run, flight, time, forward)));
    for (const element of flown) element.setAttribute('opacity', share < 1 ? '0' : '1');
  }

  const start = performance.now();

  /** @param {number} now */
  function animate(now) {
    const moves = flights.length > 0 && !reducedMotion.matches;
    const share = moves ? Math.min(1, Math.max(0, now - start) / duration) : 1;
    show(share);
    if (share < 1) pendingFrame = requestAnimationFrame(animate);
  }

  cancelAnimationFrame(pendingFrame);
  stage.setAttribute('viewBox', `0 0 ${layout.width} ${layout.height}`);
  byId('player').style.setProperty('--stage-height', String(layout.height));
  stage.replaceChildren(
    ...elements.filter((_, i) => run.items[items[i]][6]),
    trails,
    ...elements.filter((_, i) => !run.items[items[i]][6]),
    air,
  );
  animate(start);
}
