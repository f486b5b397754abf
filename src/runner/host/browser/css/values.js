// CSS values as lists of numbers, which is how they are both animated and painted.

import { sharedNumber } from '../../core.js';
import { formatColor, parseColor } from './colors.js';
import { splitOutside, wordsOf } from './syntax.js';

const EM = sharedNumber('PAGE_FONT_PIXELS');
const UNITS = { '': 1, px: 1, pt: 4 / 3, em: EM, rem: EM, vw: 10.24, vh: 7.68 };
const ANGLES = { '': 1, deg: 1, rad: 180 / Math.PI, turn: 360 };
const SIDES = ['top', 'right', 'bottom', 'left'];

export const EASINGS = {
  linear: [0, 0, 1, 1],
  ease: [0.25, 0.1, 0.25, 1],
  'ease-in': [0.42, 0, 1, 1],
  'ease-out': [0, 0, 0.58, 1],
  'ease-in-out': [0.42, 0, 0.58, 1],
};

export const INITIAL = {
  opacity: '1',
  transform: 'none',
  color: 'black',
  'background-color': 'transparent',
  'font-size': `${EM}px`,
  'font-weight': '400',
  visibility: 'visible',
  position: 'static',
  ...Object.fromEntries(
    SIDES.flatMap((side) => [
      [`margin-${side}`, '0px'],
      [`padding-${side}`, '0px'],
    ]),
  ),
};

function readNumber(text = '') {
  const match = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z%]*)$/i.exec(text);
  return match && Number.isFinite(Number(match[1]))
    ? [Number(match[1]), match[2].toLowerCase()]
    : [];
}

/** `[pixels, percent]`, or null for such as `auto`. */
function parseLength(text) {
  const [number, unit] = readNumber(text);
  if (unit === '%') return [0, number];
  return unit in UNITS ? [number * UNITS[unit], 0] : null;
}

/** `[x, x percent, y, y percent, degrees, x scale, y scale]`, applied in that order. */
function parseTransform(text) {
  const vector = [0, 0, 0, 0, 0, 1, 1];
  for (const [, kind, axis, list] of text.matchAll(
    /(translate|scale|rotate)(X|Y|3d)?\(([^)]*)\)/g,
  )) {
    const given = list.split(',').map((part) => part.trim());
    const x = axis === 'Y' ? undefined : given[0];
    const y = axis === 'Y' ? given[0] : (given[1] ?? (kind === 'scale' && !axis ? x : undefined));
    if (kind === 'translate') {
      [x, y].flatMap((it) => parseLength(it) ?? [0, 0]).forEach((it, i) => (vector[i] += it));
    } else if (kind === 'scale') {
      vector[5] *= readNumber(x)[0] ?? 1;
      vector[6] *= readNumber(y)[0] ?? 1;
    } else if (!axis) vector[4] += readNumber(x)[0] * ANGLES[readNumber(x)[1]] || 0;
  }
  return vector;
}

/** The numbers of a property's value, or null if it has none. */
export function toVector(name, value = INITIAL[name]) {
  if (value === undefined) return null;
  if (name === 'transform') return parseTransform(value);
  return name.endsWith('color') ? parseColor(value) : parseLength(value);
}

const tidy = (number) => Number(number.toFixed(6));

/** A vector as `getComputedStyle` writes it. */
export function formatVector(name, vector) {
  if (name.endsWith('color')) return formatColor(vector);
  if (name === 'opacity') return `${tidy(vector[0])}`;
  if (name !== 'transform') return vector[1] === 0 ? `${tidy(vector[0])}px` : `${tidy(vector[1])}%`;
  const [x, , y, , degrees, xScale, yScale] = vector;
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
  return `matrix(${[cos * xScale, sin * xScale, -sin * yScale, cos * yScale, x, y].map(tidy).join(', ')})`;
}

export const parseTime = (text = '0s') =>
  Number.parseFloat(text) * (text.endsWith('ms') ? 1 : 1000) || 0;

export function parseEasing(text = 'ease') {
  const points = /^cubic-bezier\((.*)\)$/.exec(text)?.[1].split(',').map(Number);
  return points?.length === 4 && points.every(Number.isFinite)
    ? points
    : (EASINGS[text] ?? EASINGS.linear);
}

/** How far along a cubic Bézier easing is when `progress` of its time has gone by. */
export function ease([x1, y1, x2, y2], progress) {
  const at = (a, b, t) => 3 * (1 - t) * t * ((1 - t) * a + t * b) + t ** 3;
  let t = 0.5;
  for (let step = 0.25; step > 1e-7; step /= 2) t += at(x1, x2, t) < progress ? step : -step;
  return progress <= 0 || progress >= 1 ? Math.round(progress) : at(y1, y2, t);
}

const TIMING_DEFAULTS = {
  transition: { property: 'all', duration: '0s', delay: '0s', 'timing-function': 'ease' },
  animation: {
    ...{ name: 'none', duration: '0s', delay: '0s', 'timing-function': 'ease' },
    ...{ 'iteration-count': '1', direction: 'normal', 'fill-mode': 'none' },
  },
};

function timingPart(word, shorthand, found) {
  if (/^-?[\d.]+m?s$/.test(word)) return 'duration' in found ? 'delay' : 'duration';
  if (Object.hasOwn(EASINGS, word) || word.includes('(')) return 'timing-function';
  if (shorthand === 'transition') return 'property';
  if (/^([\d.]+|infinite)$/.test(word)) return 'iteration-count';
  if (/^(normal|reverse|alternate(-reverse)?)$/.test(word)) return 'direction';
  return /^(forwards|backwards|both)$/.test(word) ? 'fill-mode' : 'name';
}

function expandTiming(shorthand, value) {
  const layers = splitOutside(value, ',').map((layer) => {
    const found = {};
    for (const word of wordsOf(layer)) found[timingPart(word, shorthand, found)] = word;
    return { ...TIMING_DEFAULTS[shorthand], ...found };
  });
  return Object.keys(TIMING_DEFAULTS[shorthand]).map((part) => [
    `${shorthand}-${part}`,
    layers.map((layer) => layer[part]).join(', '),
  ]);
}

/** The longhand `[name, value]` pairs that a declaration stands for. */
export function expand(name, value) {
  if (name === 'transition' || name === 'animation') return expandTiming(name, value);
  if (!['margin', 'padding', 'background', 'border'].includes(name)) return [[name, value]];

  const words = wordsOf(value);
  const color = words.find(parseColor);
  if (name === 'background') return [['background-color', color ?? 'transparent']];
  if (name === 'border') {
    const width = words.includes('none') ? '0px' : (words.find(parseLength) ?? '3px');
    return [
      ['border-width', width],
      ['border-color', color ?? 'black'],
    ];
  }
  const [top, right = top, bottom = top, left = right] = words;
  return [top, right, bottom, left].map((side, i) => [`${name}-${SIDES[i]}`, side]);
}
