/* Turns drawings into SVG. */
import { FIRST_LITERAL, NONE } from './data.js';
import { makeSvg } from './elements.js';

/** @typedef {import('./data.js').Run} Run */

/* As CirMarkKind and CirWebFace have them. */
const [FILL, , DASHES, TEXT] = [0, 1, 2, 3];
const FACES = ['bold', 'italic', 'underlined', 'struck', 'mono'];

/** @param {number} color */
export function toCss(color) {
  if (color < FIRST_LITERAL) return `var(--c${color})`;
  return `#${(color - FIRST_LITERAL).toString(16).padStart(6, '0')}`;
}

/**
 * The font here is not the one that it was laid out in, so it is fitted to that width.
 * @param {Run} run
 * @param {import('./data.js').Piece} piece
 */
function drawPiece(run, piece) {
  const [x, y, width] = piece.map((quarters) => quarters / 4);
  const [quarters, face, color, background] = run.fonts[piece[4]];
  const size = quarters / 4;
  const text = makeSvg(
    'text',
    { x, y, 'font-size': size, textLength: width, lengthAdjust: 'spacingAndGlyphs' },
    run.strings[piece[3]],
  );
  text.classList.add(...FACES.filter((_, bit) => face & (1 << bit)));
  if (color !== NONE) text.style.fill = toCss(color);
  if (background === NONE) return [text];
  const style = `fill:${toCss(background)}`;
  return [makeSvg('rect', { x, y: y - size, width, height: 1.25 * size, style }), text];
}

/**
 * @param {Run} run
 * @param {import('./data.js').Mark} mark
 */
export function drawMark(run, [kind, color, x, y, ...rest]) {
  const paint = toCss(color);
  if (kind === TEXT) {
    const pieces = run.texts[rest[0]].flatMap((piece) => drawPiece(run, piece));
    return makeSvg('g', { transform: `translate(${x} ${y})`, style: `fill:${paint}` }, ...pieces);
  }

  const [width, height, rx, thickness] = rest;
  if (kind === FILL) return makeSvg('rect', { x, y, width, height, rx, style: `fill:${paint}` });
  return makeSvg('rect', {
    x: x + thickness / 2,
    y: y + thickness / 2,
    width: Math.max(0, width - thickness),
    height: Math.max(0, height - thickness),
    rx: Math.max(0, rx - thickness / 2),
    'stroke-width': thickness,
    'stroke-dasharray': kind === DASHES ? `${3 * thickness} ${2 * thickness}` : 'none',
    style: `fill:none;stroke:${paint}`,
  });
}

/**
 * @param {Run} run
 * @param {number} drawing
 */
export function drawMarks(run, drawing) {
  return run.drawings[drawing].map((mark) => drawMark(run, run.marks[mark]));
}

/**
 * Redraws an item at another size. Its body fills that, and it keeps the lines that still fit.
 * @param {Run} run
 * @param {number} drawing
 * @param {number} width
 * @param {number} height
 */
export function drawResized(run, drawing, width, height) {
  return run.drawings[drawing].flatMap((index) => {
    const mark = run.marks[index];
    const [kind, color, x, y, ...rest] = mark;
    if (kind !== TEXT && x === 0) {
      return drawMark(run, [kind, color, 0, 0, width, height, rest[2], rest[3]]);
    }
    const baselines = kind === TEXT ? run.texts[rest[0]].map((piece) => piece[1] / 4) : [rest[1]];
    return y < height / 2 || y + Math.max(...baselines) < height ? drawMark(run, mark) : [];
  });
}

/**
 * @param {Run} run
 * @param {number} part of the painted page
 * @returns {SVGElement}
 */
export function drawPart(run, part) {
  const [matrix, opacity, drawing, children] = run.parts[part];
  return makeSvg(
    'g',
    { transform: `matrix(${matrix.map((value) => value / 1000)})`, opacity: opacity / 100 },
    ...drawMarks(run, drawing),
    ...children.map((child) => drawPart(run, child)),
  );
}
