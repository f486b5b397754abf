// The files that a snippet can reach: its `// @file` lines, and then the folder of the opened file.
// A path is relative to that folder, or absolute, the folder being `/app`.

import { lookUpNeighbour, note, world } from '../core.js';
import { JSON, Map, Set } from '../intrinsics.js';

/**
 * @typedef {object} Entry
 * @property {string} kind One of `cir_entry_kind_names`.
 * @property {string} text A file's contents, or a folder's names with a slash after each.
 * @property {boolean} isBytes The contents are not UTF-8, and `text` has a character for each byte.
 */

export const FOLDER = '/app';

/** @type {Map<string, string>} The fact of the note, by the kind of the entry. */
const FACTS = new Map([
  ['outside', 'outside'],
  ['link', 'link'],
  ['large', 'too-large'],
  ['excess', 'too-large'],
  ['unreadable', 'not-text'],
  ['file', 'not-text'],
]);

/**
 * The absolute path, with no `.` or `..` in it.
 * @type {(path: string, from?: string) => string}
 */
export function absolute(path, from = FOLDER) {
  const parts = [];
  for (const part of (path.startsWith('/') ? path : `${from}/${path}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/** @type {Map<string, Entry>} */
const entries = new Map();
/** @type {Map<string, string> | undefined} */
let written;

const writtenFiles = () =>
  (written ??= new Map([
    [absolute(world.name), world.source],
    ...world.files.map(({ name, text }) => /** @type {[string, string]} */ ([absolute(name), text])),
  ]));

/**
 * What the disk has at `path`, whatever the `// @file` lines say.
 * @type {(path: string) => Entry}
 */
export function lookUpOnDisk(path) {
  const whole = absolute(path);
  if (!`${whole}/`.startsWith(`${FOLDER}/`)) return { kind: 'outside', text: '', isBytes: false };
  if (whole.includes('\0')) return { kind: 'missing', text: '', isBytes: false };
  const entry = entries.get(whole) ?? JSON.parse(lookUpNeighbour(whole.slice(FOLDER.length + 1)));
  entries.set(whole, entry);
  return entry;
}

/**
 * A file to be read as code or as JSON.
 * @type {(path: string) => {text: string} | undefined}
 */
export function findFile(path) {
  const own = writtenFiles().get(absolute(path));
  if (own !== undefined) return { text: own };
  const { kind, text } = lookUpOnDisk(path);
  if (kind !== 'file' || text.includes('\0')) return undefined;
  return { text: text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') };
}

/**
 * The names in a folder, or undefined if it is none.
 * @type {(path: string) => string[] | undefined}
 */
export function listFolder(path) {
  const prefix = absolute(path).replace(/\/?$/, '/');
  const { kind, text } = lookUpOnDisk(path);
  const names = new Set(kind === 'folder' ? text.split('/').slice(0, -1) : []);
  for (const name of writtenFiles().keys())
    if (name.startsWith(prefix)) names.add(name.slice(prefix.length).split('/')[0]);
  return kind === 'folder' || names.size > 0 ? [...names].sort() : undefined;
}

/** @type {(path: string) => boolean} */
export const isFolder = (path) => listFolder(path) !== undefined;

/**
 * Tells the learner why there is no file at `path`, once looking for it has failed for good.
 * @type {(path: string) => void}
 */
export function noteMissingFile(path) {
  const whole = absolute(path);
  const isInside = whole.startsWith(`${FOLDER}/`);
  const asWritten = path.startsWith('.') ? path : path.replace(`${FOLDER}/`, '');
  const name = isInside ? whole.slice(FOLDER.length + 1) : asWritten;
  note('missing-file', name, undefined, FACTS.get(lookUpOnDisk(path).kind));
}
