// Lets `fetch` reach the snippet's own servers.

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

/** Answers once the whole body has come, since a `Response` here has no stream. */
export function intercept({ method, url: address, headers, body }, respond) {
  const url = new URL(address);
  if (!isLocal(url)) return undefined;

  const chunks = body === null ? [] : [Buffer.from(body)];
  const received = [];
  let head;
  function receive(packet) {
    head ??= packet.head;
    received.push(packet.chunk);
    if (!packet.chunk) respond(null);
    else if (packet.last) respond({ ...head, body: Buffer.concat(received) });
  }
  const length = chunks[0]?.length ?? (/^(POST|PUT|PATCH)$/.test(method) ? 0 : undefined);
  const added = Object.entries({ ...USUAL_HEADERS, 'content-length': length }).filter(
    ([name, value]) => value !== undefined && !headers.some(([given]) => given === name),
  );
  const request = { method, url, headers: [['host', url.host], ...headers, ...added], chunks };
  return send(request, 'fetch', receive, () => respond(null));
}
