// Lets `fetch` reach the snippet's own servers.

import { load } from '../core.js';
import { onAbort } from '../web/abort.js';
import { URL } from '../web/url.js';
import { Buffer } from './buffer.js';
import { connectionRefused, isLocal, send } from './http-transport.js';

const USUAL_HEADERS = {
  connection: 'keep-alive',
  accept: '*/*',
  'accept-language': '*',
  'sec-fetch-mode': 'cors',
  'user-agent': 'node',
  'accept-encoding': 'gzip, deflate',
};

export const networkError = (url) =>
  new TypeError('fetch failed', { cause: connectionRefused(new URL(url)) });

/** Answers as the head comes. A body that is not all there by then is a stream. */
export function intercept({ method, url: address, headers, body, signal }, respond) {
  const url = new URL(address);
  if (!isLocal(url)) return undefined;

  const chunks = body === null ? [] : [Buffer.from(body)];
  let source;
  function receive({ head, chunk, last }) {
    if (head && !last) {
      const opened = load('web/streams/bodies.js').openBody(() => {}, abort);
      ({ source } = opened);
      onAbort(signal, (reason) => abort() ?? source.error(reason));
      respond({ ...head, body: '', stream: opened.stream });
    }
    if (!source) return respond(chunk ? { ...head, body: chunk } : null);
    if (!chunk) return source.error(new TypeError('terminated'));
    if (chunk.length > 0) source.enqueue(new Uint8Array(chunk));
    return last && source.close();
  }
  const length = chunks[0]?.length ?? (/^(POST|PUT|PATCH)$/.test(method) ? 0 : undefined);
  const added = Object.entries({ ...USUAL_HEADERS, 'content-length': length }).filter(
    ([name, value]) => value !== undefined && !headers.some(([given]) => given === name),
  );
  const request = { method, url, headers: [['host', url.host], ...headers, ...added], chunks };
  const abort = send(request, 'fetch', receive, () => respond(null));
  return abort;
}
