// Where the lines break.

import { widthOf } from './text.js';

const GAP = ', '.length;
const MAX_UNGROUPED = 6;
const MAX_COLUMNS = 15;
// A character is about this much taller than wide, and a square block reads best.
const CHARACTER_ASPECT = 2.5;

function countColumns(widths, entryCount, { breakLength, compact }, indent) {
  const total = widths.reduce((sum, width) => sum + width + GAP, 0);
  const cell = widths.reduce((widest, width) => Math.max(widest, width), 0) + GAP;
  const similar = total / cell > 5 || cell <= 6 + GAP;
  if (!similar || cell * 3 + indent >= breakLength) return 1;

  const bias = Math.sqrt(cell - total / entryCount);
  const biasedCell = Math.max(cell - 3 - bias, 1);
  const square = Math.round(Math.sqrt(CHARACTER_ASPECT * biasedCell * widths.length) / biasedCell);
  return Math.min(square, Math.floor((breakLength - indent) / cell), compact * 4, MAX_COLUMNS);
}

/** Arranges many short array items in rows. Returns `entries` itself if they are not such. */
export function groupInRows(entries, alignRight, options, indent) {
  if (entries.length <= MAX_UNGROUPED) return entries;
  const items = entries.length > options.maxArrayLength ? entries.slice(0, -1) : entries;
  const widths = items.map(widthOf);
  const columns = countColumns(widths, entries.length, options, indent);
  if (columns <= 1) return entries;

  const columnWidths = new Array(columns).fill(0);
  widths.forEach((width, i) => {
    columnWidths[i % columns] = Math.max(columnWidths[i % columns], width);
  });

  const rows = new Array(Math.ceil(items.length / columns)).fill('');
  items.forEach((item, i) => {
    const padding = ' '.repeat(columnWidths[i % columns] - widths[i]);
    const endsRow = i % columns === columns - 1 || i === items.length - 1;
    let cell = alignRight ? padding + item : item;
    if (!endsRow) cell += alignRight ? ', ' : `, ${padding}`;
    rows[Math.floor(i / columns)] += cell;
  });
  return [...rows, ...entries.slice(items.length)];
}

/** Whether the entries fit on a line of which `used` columns are taken. */
export function fitsOnLine(entries, used, { breakLength }) {
  return entries.reduce((sum, entry) => sum + entry.length + 1, used) <= breakLength;
}

export function onOneLine(open, entries, close) {
  return `${open} ${entries.join(', ')} ${close}`;
}

export function onManyLines(open, entries, close, indent) {
  const margin = `\n${' '.repeat(indent)}`;
  return `${open}${margin}  ${entries.join(`,${margin}  `)}${margin}${close}`;
}

/** The style of `compact: true`, in which the brackets share lines with the entries. */
export function huggingBrackets(open, entries, close, indent) {
  const margin = `\n${' '.repeat(indent)}  `;
  return `${open}${open.length === 1 ? ' ' : margin}${entries.join(`,${margin}`)} ${close}`;
}
