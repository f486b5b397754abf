// A file's text, and conversions between the engine's positions, offsets and the trace's ranges.

const MAX_EXCERPT = 44;
const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

// Engine versions differ on where columns start and on how wide an emoji is.
const [first, second] = Reflect.parse('"\u{1f600}";x').body.map((node) => node.loc.start.column);
export const FIRST_COLUMN = first;
const COUNTS_CHARACTERS = second - first === 4;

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

export function shorten(text, length = MAX_EXCERPT) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

// A comment, or else a string, template or regular expression, in which `//` is no comment.
const COMMENT_OR_LITERAL =
  /(\/\/.*|\/\*[^]*?(?:\*\/|$))|(["'`])(?:\\[^]|(?!\2)[^\\])*\2|(?<=[-+*%<>=(,:!&|?{;[]\s*|return\s+)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//g;

const withoutComments = (code) =>
  code.replace(COMMENT_OR_LITERAL, (found, comment) => (comment ? ' ' : found));

export class Text {
  #lineStarts;
  #hasAstral;

  /** `file` is its number in the trace, and `url` its name in the engine. */
  constructor(content, file, url, name = url) {
    Object.assign(this, { content, file, url, name });
    this.#hasAstral = ASTRAL.test(content);
    const breaks = content.matchAll(/\r\n|[\n\r\u2028\u2029]/g);
    this.#lineStarts = [0, ...Array.from(breaks, (found) => found.index + found[0].length)];
  }

  offsetOf(line, column) {
    const { content } = this;
    if (line < 1) return -1;
    if (line > this.#lineStarts.length) return content.length + 1;
    let offset = this.#lineStarts[line - 1];
    if (!this.#hasAstral || !COUNTS_CHARACTERS) return offset + column - FIRST_COLUMN;
    for (let i = FIRST_COLUMN; i < column; i++)
      offset += content.codePointAt(offset) > 0xffff ? 2 : 1;
    return offset;
  }

  startOf({ loc: { start } }) {
    return this.offsetOf(start.line, start.column);
  }

  endOf({ loc: { end } }) {
    return this.offsetOf(end.line, end.column);
  }

  #positionOf(offset) {
    const inside = Math.max(0, Math.min(offset, this.content.length));
    const index = lastAtMost(this.#lineStarts, inside, (start) => start);
    const start = this.#lineStarts[index];
    return [
      index + 1,
      1 + (this.#hasAstral ? [...this.slice(start, inside)].length : inside - start),
    ];
  }

  /** The line of an offset, and the spaces that make the engine start code in its column. */
  placeOf(offset) {
    const [line, column] = this.#positionOf(offset);
    const width = COUNTS_CHARACTERS ? column - 1 : offset - this.#lineStarts[line - 1];
    return { line, indent: ' '.repeat(width) };
  }

  rangeOf(start, end) {
    const [line, column] = this.#positionOf(start);
    const [endLine, endColumn] = this.#positionOf(end);
    return { line, column, endLine, endColumn, file: this.file };
  }

  rangeOfNode(node) {
    if (this.#hasAstral) return this.rangeOf(this.startOf(node), this.endOf(node));
    const { start, end } = node.loc;
    const shift = 1 - FIRST_COLUMN;
    const [column, endColumn] = [start.column + shift, end.column + shift];
    return { line: start.line, column, endLine: end.line, endColumn, file: this.file };
  }

  slice(start, end) {
    return this.content.slice(start, end);
  }

  /** A piece of the source on one short line, with no comments. */
  excerpt(start, end) {
    const code = this.slice(start, Math.min(end, start + 100 * MAX_EXCERPT));
    const bare = /\/[/*]/.test(code) ? withoutComments(code) : code;
    return shorten(bare.replace(/\s+/g, ' ').slice(0, 2 * MAX_EXCERPT));
  }

  excerptOf(node) {
    return this.excerpt(this.startOf(node), this.endOf(node));
  }

  /** The word or character at an offset. */
  tokenRange(offset) {
    const [token] = /^[\p{ID_Continue}$]+|^./u.exec(this.slice(offset, offset + 200)) ?? [''];
    return this.rangeOf(offset, offset + token.length);
  }

  /** Where `pattern` next matches, or `from` if it never does. */
  search(pattern, from, to) {
    return from + Math.max(this.slice(from, to).search(pattern), 0);
  }

  /** Where `pattern` starts, if it matches the text just before `offset`; otherwise `offset`. */
  extendBack(pattern, offset) {
    const before = this.slice(Math.max(offset - 200, 0), offset);
    return offset - (pattern.exec(before)?.[0].length ?? 0);
  }
}
