import { Array } from '../intrinsics.js';
import { URLSearchParams } from '../web/search-params.js';
import { URL } from '../web/url.js';
import { moduleObject } from './exports.js';
import { resolve } from './path.js';
import * as url from './url.js';

export { URL, URLSearchParams };

export const fileURLToPath = (file) => decodeURIComponent(new URL(file).pathname);
export const pathToFileURL = (path) => new URL(`file://${encodeURI(resolve(path))}`);

function parseQuery(text) {
  const query = { __proto__: null };
  for (const [name, value] of new URLSearchParams(text)) {
    query[name] = name in query ? [query[name], value].flat() : value;
  }
  return query;
}

class Url {}

/** The legacy parser, which servers in tutorials use on `request.url`. */
export function parse(text, parsesQuery) {
  const pattern =
    /^(?:([a-z][\w+.-]*:)\/\/(?:([^@/]*)@)?(([^/?#:]*)(?::(\d+))?))?([^?#]+)?(\?[^#]*)?(#.*)?/i;
  const [href, protocol, auth, host, hostname, port, given, search, hash] = Array.from(
    pattern.exec(text),
    (part) => part ?? null,
  );
  const pathname = given ?? (host && '/');
  const query = parsesQuery ? parseQuery(search ?? '') : (search?.slice(1) ?? null);
  const path = (pathname ?? '') + (search ?? '') || null;
  const origin = { protocol, slashes: protocol && true, auth, host, port, hostname };
  return Object.assign(new Url(), origin, { hash, search, query, pathname, path, href });
}

export default moduleObject(url, 'url.', 'format resolve');
