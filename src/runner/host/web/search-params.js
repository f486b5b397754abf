import { unescape } from '../intrinsics.js';
import { fromBytes, toBytes } from './encoding.js';
import { expose, stateOf, states } from './idl.js';
import { holdPairs, readPairs } from './pairs.js';

/** Percent-encodes the bytes of `text` that `unsafe` matches. */
export const percentEncode = (text, unsafe) =>
  toBytes(text).replace(
    unsafe,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );

export const percentDecode = (text) =>
  text.includes('%') ? fromBytes(toBytes(text).replace(/%[\da-f]{2}/gi, unescape)) : text;

const encode = (text) => percentEncode(text, /[^\w*. -]/g).replaceAll(' ', '+');

export function parseQuery(query) {
  return query
    .split('&')
    .filter(Boolean)
    .map((part) => /([^=]*)=?(.*)/s.exec(part.replaceAll('+', ' ')).slice(1).map(percentDecode));
}

export class URLSearchParams {
  constructor(init = '') {
    const pairs =
      Object(init) === init ? readPairs(init) : parseQuery(`${init}`.replace(/^\?/, ''));
    states.set(this, { pairs });
  }

  get size() {
    return stateOf(this).pairs.length;
  }

  sort() {
    const state = stateOf(this);
    state.pairs.sort(([a], [b]) => (a > b) - (a < b));
    state.changed?.();
  }

  toString() {
    return stateOf(this)
      .pairs.map((pair) => pair.map(encode).join('='))
      .join('&');
  }
}
expose(URLSearchParams, {});
holdPairs(URLSearchParams, String);
