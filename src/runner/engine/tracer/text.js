// The snippet's text, and conversions between the engine's positions, offsets and the trace's ranges.

const MAX_EXCERPT = 44;
const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

// Engine versions differ on where columns start and on how wide an emoji is.
const [first, second] = Reflect.parse('"\u{1f600}";x').body.map((node) => node.loc.start.column);
export const FIRST_COLUMN = first;
const COUNTS_CHARACTERS = second - first === 4;

let source = '';
let lineStarts = [0];
let hasAstral = false;

export function setText(text) {
  source = text;
  hasAstral = ASTRAL.test(text);
  const breaks = text.matchAll(/\r\n|[\n\r\u2028\u2029]/g);
  lineStarts = [0, ...Array.from(breaks, (found) => found.index + found[0].length)];
}

/** The last index of a sorted list whose key is at most `value`, or -1. */
export function lastAtMost(list, value, keyOf) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyOf(list[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function offsetOf(line, column) {
  if (line < 1) return -1;
  if (line > lineStarts.length) return source.length + 1;
  let offset = lineStarts[line - 1];
  if (!hasAstral || !COUNTS_CHARACTERS) return offset + column - FIRST_COLUMN;
  for (let i = FIRST_COLUMN; i < column; i++) offset += source.codePointAt(offset) > 0xffff ? 2 : 1;
  return offset;
}

function positionOf(offset) {
  const inside = Math.max(0, Math.min(offset, source.length));
  const index = lastAtMost(lineStarts, inside, (start) => start);
  const start = lineStarts[index];
  return [index + 1, 1 + (hasAstral ? [...source.slice(start, inside)].length : inside - start)];
}

export function rangeOf(start, end) {
  const [line, column] = positionOf(start);
  const [endLine, endColumn] = positionOf(end);
  return { line, column, endLine, endColumn };
}

export function rangeOfNode({ loc: { start, end } }) {
  if (hasAstral) return rangeOf(offsetOf(start.line, start.column), offsetOf(end.line, end.column));
  const shift = 1 - FIRST_COLUMN;
  const endColumn = end.column + shift;
  return { line: start.line, column: start.column + shift, endLine: end.line, endColumn };
}

export const slice = (start, end) => source.slice(start, end);

export function shorten(text, length = MAX_EXCERPT) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

// A comment, or else a string, template or regular expression, in which `//` is no comment.
const COMMENT_OR_LITERAL =
  /(\/\/.*|\/\*[^]*?(?:\*\/|$))|(["'`])(?:\\[^]|(?!\2)[^\\])*\2|(?<=[-+*%<>=(,:!&|?{;[]\s*|return\s+)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//g;

const withoutComments = (code) =>
  code.replace(COMMENT_OR_LITERAL, (found, comment) => (comment ? ' ' : found));

/** A piece of the source on one short line, with no comments. */
export function excerpt(start, end) {
  const code = source.slice(start, Math.min(end, start + 100 * MAX_EXCERPT));
  const bare = /\/[/*]/.test(code) ? withoutComments(code) : code;
  return shorten(bare.replace(/\s+/g, ' ').slice(0, 2 * MAX_EXCERPT));
}

/** The word or character at an offset. */
export function tokenRange(offset) {
  const [token] = /^[\p{ID_Continue}$]+|^./u.exec(source.slice(offset, offset + 200)) ?? [''];
  return rangeOf(offset, offset + token.length);
}

/** Where `pattern` next matches, or `from` if it never does. */
export function search(pattern, from, to) {
  return from + Math.max(source.slice(from, to).search(pattern), 0);
}

/** Where `pattern` starts, if it matches the text just before `offset`; otherwise `offset`. */
export function extendBack(pattern, offset) {
  const before = source.slice(Math.max(offset - 200, 0), offset);
  return offset - (pattern.exec(before)?.[0].length ?? 0);
}
