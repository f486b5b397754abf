// How primitives and property keys are spelled.

const ESCAPES = { '\b': '\\b', '\t': '\\t', '\n': '\\n', '\f': '\\f', '\r': '\\r', '\\': '\\\\' };
const MIN_SPLIT_LENGTH = 16;

function escapeCharacter(character) {
  if (character in ESCAPES) return ESCAPES[character];
  const code = character.charCodeAt(0);
  if (code > 0xff) return `\\u${code.toString(16)}`;
  return `\\x${code.toString(16).toUpperCase().padStart(2, '0')}`;
}

function escape(text) {
  return text.replace(/[^ -[\]-~\xa0-\ud7ff\ue000-\u{10ffff}]/gu, escapeCharacter);
}

/** Picks the quotation mark that needs no escaping, if there is one. */
export function quote(text) {
  const escaped = escape(text);
  if (!text.includes("'")) return `'${escaped}'`;
  if (!text.includes('"')) return `"${escaped}"`;
  if (!text.includes('`') && !text.includes('${')) return `\`${escaped}\``;
  return `'${escaped.replaceAll("'", "\\'")}'`;
}

export function countOf(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function spellKey(key, enumerable = true) {
  let name;
  if (typeof key === 'symbol') name = escape(String(key));
  else if (key === '__proto__') name = "['__proto__']";
  else name = /^[a-z_]\w*$/i.test(key) ? key : quote(key);
  return enumerable ? name : `[${name}]`;
}

function separateDigits(text) {
  if (/[a-z]/i.test(text)) return text;
  const [whole, fraction] = text.split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, '_');
  return fraction ? `${grouped}.${fraction.replace(/\d{3}(?=\d)/g, '$&_')}` : grouped;
}

/** Spells a number or a BigInt. */
export function spellNumber(value, numericSeparator = false) {
  const digits = Object.is(value, -0) ? '-0' : String(value);
  return (
    (numericSeparator ? separateDigits(digits) : digits) + (typeof value === 'bigint' ? 'n' : '')
  );
}

function spellString(value, { maxStringLength, breakLength, compact }, indent) {
  const text = value.slice(0, maxStringLength);
  const cut = value.length - text.length;
  const trailer = cut > 0 ? `... ${countOf(cut, 'more character')}` : '';
  const fits = text.length <= Math.max(MIN_SPLIT_LENGTH, breakLength - indent - 4);
  if (fits || compact === true) return quote(text) + trailer;
  const lines = text.split(/(?<=\n)/).map(quote);
  return lines.join(` +\n${' '.repeat(indent + 2)}`) + trailer;
}

export function spellPrimitive(value, options, indent) {
  switch (typeof value) {
    case 'string':
      return spellString(value, options, indent);
    case 'number':
    case 'bigint':
      return spellNumber(value, options.numericSeparator);
    default:
      return String(value);
  }
}

/** How many columns of a terminal the text takes. */
export function widthOf(text) {
  if (/^[ -~]*$/.test(text)) return text.length;
  const invisible = /[\p{Cc}\p{Cf}\p{Me}\p{Mn}\p{Emoji_Modifier}]/u;
  const wide =
    /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\u{20000}-\u{3fffd}]/u;
  let width = 0;
  for (const character of text.normalize('NFC')) {
    if (wide.test(character)) width += 2;
    else if (!invisible.test(character)) width += 1;
  }
  return width;
}
