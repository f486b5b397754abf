// The code at an address: a blob's, a `data:` URL's, or a file's in the snippet's folder.

import { FOLDER, absolute, findFile, noteMissingFile } from '../common/files.js';
import { note } from '../core.js';
import { Map, unescape } from '../intrinsics.js';
import { Blob } from './blob.js';
import { atob, fromBytes } from './encoding.js';
import { stateOf } from './idl.js';
import { platform } from './platform.js';

/** @typedef {import('../core.js').Where} Where */

/** @type {Map<string, object>} */
const blobs = new Map();
let made = 0;

/** @type {(blob: object) => string} */
export function createObjectUrl(blob) {
  if (!(blob instanceof Blob)) throw new TypeError('The object is not a Blob.');
  const id = `00000000-0000-4000-8000-${`${++made}`.padStart(12, '0')}`;
  const url = `blob:${platform.baseUrl ?? 'nodedata:'}${id}`;
  blobs.set(url, blob);
  return url;
}

/** @type {(url: string) => void} */
export const revokeObjectUrl = (url) => void blobs.delete(`${url}`);

/** @type {(text: string) => string} */
const decode = (text) => text.replace(/(%[\da-f]{2})+/gi, (run) => fromBytes(unescape(run)));

/** @type {(url: string) => Where} */
function readDataUrl(url) {
  const comma = url.indexOf(',');
  const body = decode(url.slice(comma + 1));
  return {
    name: 'data',
    text: /;base64$/i.test(url.slice(0, comma)) ? fromBytes(atob(body)) : body,
  };
}

/**
 * The file that a URL names on the page's own site, or undefined if it is elsewhere. It is resolved
 * as a path, so that a `..` too many is refused where a URL would drop it.
 * @type {(url: string, from: string) => string | undefined}
 */
export function pathOfUrl(url, from) {
  const local = url.replace(platform.baseUrl, '/').replace(/[?#].*/s, '');
  if (/^([a-z][\w+.-]*:|\/\/)/i.test(local)) return undefined;
  const path = decode(local);
  return path.startsWith('/') ? absolute(`.${path}`) : absolute(`../${path}`, absolute(from));
}

/**
 * Tells the learner why, if there is none.
 * @param {string} url
 * @param {string} from The path of the file that names it.
 * @returns {Where | undefined}
 */
export function findCode(url, from) {
  if (url.startsWith('data:')) return readDataUrl(url);
  if (url.startsWith('blob:')) {
    const blob = blobs.get(url);
    return blob && { name: 'blob', text: fromBytes(stateOf(blob).bytes) };
  }
  const path = pathOfUrl(url, from);
  const file = path && findFile(path);
  if (file) return { path: path.slice(FOLDER.length + 1), text: file.text };
  if (path) noteMissingFile(path.startsWith(`${FOLDER}/`) ? path : url);
  else note('unsupported', url);
  return undefined;
}
