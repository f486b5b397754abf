// POSIX paths.

import { requireType } from './errors.js';
import { moduleObject } from './exports.js';
import { DIRECTORY } from './loader.js';
import * as posix from './path.js';

export const sep = '/';
export const delimiter = ':';

function checked(path) {
  requireType('string', 'path', path);
  return path;
}

export const isAbsolute = (path) => checked(path).startsWith('/');

function segmentsOf(path) {
  const segments = [];
  for (const segment of path.split('/')) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (!isAbsolute(path)) segments.push(segment);
  }
  return segments;
}

export function normalize(path) {
  const text = (isAbsolute(path) ? '/' : '') + segmentsOf(path).join('/') || '.';
  return path.endsWith('/') && text !== '/' ? `${text}/` : text;
}

export const join = (...paths) => normalize(paths.map(checked).filter(Boolean).join('/'));

export function resolve(...paths) {
  const whole = paths.reduce(
    (base, path) => (isAbsolute(path) ? path : `${base}/${path}`),
    DIRECTORY,
  );
  return `/${segmentsOf(whole).join('/')}`;
}

export function relative(from, to) {
  const [up, down] = [from, to].map((path) => segmentsOf(resolve(path)));
  while (up.length > 0 && up[0] === down[0]) {
    up.shift();
    down.shift();
  }
  return [...up.fill('..'), ...down].join('/');
}

export function parse(path) {
  const root = isAbsolute(path) ? '/' : '';
  const trimmed = path.replace(/\/+$/, '');
  const cut = trimmed.lastIndexOf('/');
  const base = trimmed.slice(cut + 1);
  const dot = base === '..' ? 0 : base.lastIndexOf('.');
  const ext = dot > 0 ? base.slice(dot) : '';
  const dir = cut > 0 ? trimmed.slice(0, cut) : root;
  return { root, dir, base, ext, name: base.slice(0, base.length - ext.length) };
}

export function format({ root = '', dir = root, name = '', ext = '', base }) {
  const file = base || name + ext.replace(/^(?=[^.])/, '.');
  return dir === '' || dir === root ? dir + file : `${dir}/${file}`;
}

export const dirname = (path) => parse(path).dir || '.';
export const extname = (path) => parse(path).ext;

export function basename(path, suffix) {
  const { base } = parse(path);
  return suffix && base !== suffix && base.endsWith(suffix) ? base.slice(0, -suffix.length) : base;
}

const members = moduleObject(posix);
export default Object.assign(members, { posix: members });
