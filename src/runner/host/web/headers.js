import { Map } from '../intrinsics.js';
import { create, expose, iterateOver, showAs, stateOf, states } from './idl.js';
import { readPairs } from './pairs.js';

export const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

function toName(name) {
  if (!TOKEN.test(name)) throw new TypeError(`"${name}" is not a valid header name.`);
  return `${name}`.toLowerCase();
}

function writable(headers) {
  const { values, immutable } = stateOf(headers);
  if (immutable) throw new TypeError('The headers of a response cannot be changed.');
  return values;
}

/** The headers of a response that came from the network. */
export function receivedHeaders(pairs) {
  return create(Headers, { values: stateOf(new Headers(pairs)).values, immutable: true });
}

export class Headers {
  constructor(init = []) {
    if (Object(init) !== init) throw new TypeError('Headers: the argument is not an object.');
    states.set(this, { values: new Map() });
    for (const [name, value] of readPairs(init)) this.append(name, value);
  }

  append(name, value) {
    const earlier = this.get(name);
    this.set(name, earlier === null ? value : `${earlier}, ${`${value}`.trim()}`);
  }

  delete(name) {
    writable(this).delete(toName(name));
  }

  get(name) {
    return stateOf(this).values.get(toName(name)) ?? null;
  }

  has(name) {
    return this.get(name) !== null;
  }

  set(name, value) {
    writable(this).set(toName(name), `${value}`.trim());
  }
}
expose(Headers, {});
iterateOver(Headers, (headers) =>
  [...stateOf(headers).values].sort(([a], [b]) => (a < b ? -1 : 1)),
);
showAs(Headers, Object.fromEntries);
