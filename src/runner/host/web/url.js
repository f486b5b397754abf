// The URL standard's parser, without international domain names or number forms of addresses.

import { load } from '../core.js';
import { defineProperty } from '../intrinsics.js';
import { expose, requireArguments, stateOf, states } from './idl.js';
import { URLSearchParams, parseQuery, percentDecode, percentEncode } from './search-params.js';

const DEFAULT_PORTS = { 'http:': '80', 'https:': '443', 'ws:': '80', 'wss:': '443', 'ftp:': '21' };
const UNSAFE = {
  opaque: /[^ -~]/g,
  hash: /[^!-~]|["<>`]/g,
  search: /[^!-~]|["#<>']/g,
  path: /[^!-~]|["#<>?^`{}]/g,
  user: /[^!-~]|["#<>?^`{}/:;=@[\\\]|]/g,
};

const isSpecial = (protocol) => protocol in DEFAULT_PORTS || protocol === 'file:';

function normalizePath(path) {
  const kept = [];
  const segments = path.split('/').slice(1);
  segments.forEach((segment, index) => {
    const dots = /^(\.|%2e){1,2}$/i.test(segment) && segment.replace(/%2e/gi, '.');
    if (dots === '..') kept.pop();
    if (!dots) kept.push(percentEncode(segment, UNSAFE.path));
    else if (index === segments.length - 1) kept.push('');
  });
  return `/${kept.join('/')}`;
}

function parseAuthority(authority, protocol) {
  const match = /^(?:([^:]*)(?::(.*))?@)?(\[[\da-f:.]+\]|[^:@]*)(?::(\d*))?$/i.exec(authority);
  if (!match) return null;
  const [, username = '', password = '', host, digits] = match;
  const hostname = isSpecial(protocol) ? percentDecode(host).toLowerCase() : host;
  const port = digits ? `${Number(digits)}` : '';
  if (port > 65535 || /[ #%/<>?\\^|]/.test(hostname)) return null;
  if (!hostname && protocol in DEFAULT_PORTS) return null;
  return {
    username: percentEncode(username, UNSAFE.user),
    password: percentEncode(password, UNSAFE.user),
    hostname,
    port: port === DEFAULT_PORTS[protocol] ? '' : port,
  };
}

// Everything before the query. `hostname` is null in a URL with no `//`, such as `mailto:ana`.
function parseLocation(scheme, written, base) {
  const protocol = scheme?.toLowerCase() ?? base?.protocol;
  if (!protocol) return null;
  const special = isSpecial(protocol);
  const text = special ? written.replaceAll('\\', '/') : written;
  const relative = !scheme || (special && protocol === base?.protocol);

  if (text.startsWith('//') || (protocol in DEFAULT_PORTS && !relative)) {
    const pattern = protocol in DEFAULT_PORTS ? /^\/*([^/]*)(.*)/ : /^\/\/([^/]*)(.*)/;
    const [, authority, path] = pattern.exec(text);
    const host = parseAuthority(authority, protocol);
    return host && { protocol, ...host, pathname: path || special ? normalizePath(path) : '' };
  }
  if (!relative) {
    const pathname = percentEncode(text, UNSAFE.opaque);
    return { protocol, username: '', password: '', hostname: null, port: '', pathname };
  }
  if (text === '') return base;
  if (base.hostname === null) return null;
  const folder = text.startsWith('/') ? '' : base.pathname.replace(/[^/]*$/, '') || '/';
  return { ...base, pathname: normalizePath(folder + text) };
}

let lastBase = {};

function parseBase(text) {
  if (lastBase.text !== text) lastBase = { text, parts: parseUrl(text) };
  return lastBase.parts;
}

/** The parts of a URL, or null if it or `baseText` is not valid. */
export function parseUrl(text, baseText) {
  const base = baseText === undefined ? undefined : parseBase(`${baseText}`);
  if (base === null) return null;
  const clean = `${text}`.trim().replace(/[\t\n\r]/g, '');
  const [, scheme, rest, search, hash = ''] =
    /^([a-z][a-z\d+.-]*:)?([^?#]*)(\?[^#]*)?(#.*)?/is.exec(clean);
  const location = parseLocation(scheme, rest, base);
  if (!location) return null;
  return {
    ...location,
    search: percentEncode(search ?? (location === base ? base.search : ''), UNSAFE.search),
    hash: percentEncode(hash, UNSAFE.hash),
  };
}

const hostOf = ({ hostname, port }) => (hostname ?? '') + (port && `:${port}`);

export function serializeUrl(url) {
  const user = url.username + (url.password && `:${url.password}`);
  const authority = url.hostname === null ? '' : `//${user && `${user}@`}${hostOf(url)}`;
  return url.protocol + authority + url.pathname + url.search + url.hash;
}

function parseOrThrow(text, base) {
  const parts = parseUrl(text, base);
  if (!parts) throw new TypeError('Invalid URL');
  return parts;
}

const withMark = (mark, text) => (text === '' || text.startsWith(mark) ? text : mark + text);

// How the text given to each setter changes the parts.
const CHANGES = {
  protocol: (text) => ({ protocol: `${text.split(':')[0]}:` }),
  username: (text) => ({ username: percentEncode(text, UNSAFE.user) }),
  password: (text) => ({ password: percentEncode(text, UNSAFE.user) }),
  hostname: (text) => ({ hostname: text.split(/[/?#]/)[0] }),
  port: (text) => ({ port: /^\d*/.exec(text)[0] }),
  pathname: (text) => ({ pathname: percentEncode(withMark('/', text), /[?#]/g) }),
  search: (text) => ({ search: withMark('?', text).replaceAll('#', '%23') }),
  hash: (text) => ({ hash: withMark('#', text) }),
};

function adopt(state, parts) {
  state.parts = parts;
  stateOf(state.searchParams).pairs = parseQuery(parts.search.slice(1));
}

export class URL {
  constructor(url, base) {
    requireArguments('URL', arguments.length, 1);
    const state = { searchParams: new URLSearchParams() };
    adopt(state, parseOrThrow(url, base));
    stateOf(state.searchParams).changed = () => {
      state.parts.search = withMark('?', `${state.searchParams}`);
    };
    states.set(this, state);
  }

  static createObjectURL(blob) {
    return load('web/addresses.js').createObjectUrl(blob);
  }

  static revokeObjectURL(url) {
    load('web/addresses.js').revokeObjectUrl(url);
  }

  static canParse(url, base) {
    return parseUrl(url, base) !== null;
  }

  static parse(url, base) {
    return URL.canParse(url, base) ? new URL(url, base) : null;
  }

  get href() {
    return serializeUrl(stateOf(this).parts);
  }

  set href(text) {
    adopt(stateOf(this), parseOrThrow(text));
  }

  get origin() {
    return this.protocol in DEFAULT_PORTS ? `${this.protocol}//${this.host}` : 'null';
  }

  get host() {
    return hostOf(stateOf(this).parts);
  }

  set host(text) {
    const [hostname, port] = `${text}`.split(':');
    this.hostname = hostname;
    if (port) this.port = port;
  }

  toString() {
    return this.href;
  }

  toJSON() {
    return this.href;
  }
}
for (const name of Object.keys(CHANGES)) {
  defineProperty(URL.prototype, name, {
    get() {
      const part = stateOf(this).parts[name] ?? '';
      return part === '?' || part === '#' ? '' : part;
    },
    set(text) {
      const state = stateOf(this);
      const changed = serializeUrl({ ...state.parts, ...CHANGES[name](`${text}`) });
      adopt(state, parseUrl(changed) ?? state.parts);
    },
    configurable: true,
  });
}
expose(URL, {
  fields: ['searchParams'],
  shown: [
    ...['href', 'origin', 'protocol', 'username', 'password', 'host', 'hostname', 'port'],
    ...['pathname', 'search', 'searchParams', 'hash'],
  ],
});
