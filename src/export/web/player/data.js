/* What src/export/web writes for each run. A number that names a table's row is its index there,
   and a colour is a role of the palette or else FIRST_LITERAL more than its RGB value. */

export const NONE = -1;
export const FIRST_LITERAL = 128;

/**
 * @typedef {[size: number, face: number, color: number, background: number]} Font
 *   Its size, like a piece's lengths, is in quarters of a pixel.
 * @typedef {[x: number, baseline: number, width: number, string: number, font: number]} Piece
 * @typedef {[kind: number, color: number, x: number, y: number, ...rest: number[]]} Mark
 *   The rest is a text, or a shape's width, height, radius and thickness.
 * @typedef {[x: number, y: number, width: number, height: number, drawing: number, name: number,
 *   isPanel: number]} Item
 * @typedef {[before: number, after: number, route: number, motion: number, trail: number]} Flight
 *   It joins two items, of which one may be NONE. Only a box that leaves its zone has a trail.
 * @typedef {[matrix: number[], opacity: number, drawing: number, children: number[]]} Part
 *   Of the painted page, in thousandths and hundredths.
 * @typedef {[html: number, caption: number, look: number, step: number]} Entry
 * @typedef {[right: number, step: number, outcome: number, explanation: number, mistake: number,
 *   correction: number]} Verdict
 * @typedef {[number: number, color: number, code: Running, console: Printed, page: number]} Step
 * @typedef {[file: number, line: number, html: number]} Running
 *   The line, which is 0 if none runs, comes with its running part marked.
 * @typedef {[first: number, count: number, lastEntry: number, earlier: number]} Printed
 * @typedef {number | {[text: number]: Branch}} Branch
 *   A verdict, or where each next line of a guess leads.
 */

/**
 * @typedef {object} Layout
 * @property {boolean} narrow
 * @property {boolean} time whether it has the Time chart
 * @property {number} width
 * @property {number} height
 * @property {[scene: number, ...flights: Flight[]][]} steps
 */

/**
 * @typedef {object} Question
 * @property {number} lines how many of the cards are printed
 * @property {number} hint
 * @property {[text: number, string: number][]} cards
 * @property {Branch} tree
 */

/**
 * @typedef {object} Run
 * @property {number} total its last step, which a range may not reach
 * @property {Step[]} steps
 * @property {Layout[]} stages
 * @property {Question | null} question
 * @property {Record<number, number>} [console] the entry at each place, once another follows it
 * @property {[width: number, height: number]} [page]
 * @property {string[]} strings
 * @property {Font[]} fonts
 * @property {Piece[][]} texts
 * @property {Mark[]} marks
 * @property {number[][]} drawings
 * @property {Item[]} items
 * @property {number[][][]} motions each of rows of time, progress and opacity
 * @property {number[][][]} routes each of rows of progress, x, y, width and height
 * @property {number[][]} scenes
 * @property {Part[]} parts
 * @property {Entry[]} entries
 * @property {Verdict[]} verdicts
 */

/** The time at which a motion ends, and the progress at which a route does. */
export const END = 1000;

/**
 * Reads a motion or a route between its rows.
 * @param {number[][]} rows
 * @param {number} key
 */
export function interpolate(rows, key) {
  const after = rows.findIndex((row) => row[0] > key);
  if (after <= 0) return rows[after === 0 ? 0 : rows.length - 1];
  const [from, to] = [rows[after - 1], rows[after]];
  const share = (key - from[0]) / (to[0] - from[0]);
  return from.map((value, i) => value + (to[i] - value) * share);
}

/**
 * Turns a long run's compressed data into JSON, where it stands.
 * @param {Element} script
 */
export async function unpack(script) {
  const bytes = Uint8Array.from(atob(script.textContent ?? ''), (byte) => byte.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  script.textContent = await new Response(stream).text();
}
