// Takes a request to the snippet's own server or to the simulated network.

import { cancel, startWait, world } from '../core.js';
import { answer } from '../web/routes.js';
import { Buffer } from './buffer.js';
import { HOP_MS } from './http-messages.js';
import { connect } from './http-server.js';

const LOCAL_HOSTS = ['localhost', '127.0.0.1', '0.0.0.0', '[::1]', '[::]'];

const portOf = (url) => Number(url.port || (url.protocol === 'https:' ? 443 : 80));
const pathOf = (url) => url.pathname + url.search;

/** Whether `url` is this machine's, and no `// @route` answers in its place. */
export function isLocal(url) {
  const names = [url.href, url.origin + url.pathname, pathOf(url), url.pathname];
  return (
    LOCAL_HOSTS.includes(url.hostname) && !world.routes.some((route) => names.includes(route.url))
  );
}

export function connectionRefused(url) {
  const address = LOCAL_HOSTS.includes(url.hostname) ? '127.0.0.1' : url.hostname;
  const error = new Error(`connect ECONNREFUSED ${address}:${portOf(url)}`);
  return Object.assign(error, {
    errno: -111,
    code: 'ECONNREFUSED',
    syscall: 'connect',
    address,
    port: portOf(url),
  });
}

function sendOut({ method, url, headers, chunks }, detail, receive, refuse) {
  const type = headers.find(([name]) => name === 'content-type')?.[1];
  const body = chunks.length > 0 ? Buffer.concat(chunks).toString() : null;
  const reply = answer(method, url.href, body, type);
  const run = () =>
    reply.status === 0
      ? refuse()
      : receive({ head: reply, chunk: Buffer.from(reply.body), last: true });
  const box = startWait(
    { origin: 'network', label: `${method} ${url.href}`, detail, run },
    reply.delay,
    'poll',
    reply.request,
  );
  return () => cancel(box);
}

function sendHome({ method, url, headers, chunks }, detail, receive, refuse) {
  const path = pathOf(url);
  let socket;
  function run() {
    socket = connect(portOf(url), { method, path, headers, chunks }, receive);
    if (!socket) refuse();
  }
  // One hop to connect and one to send.
  const box = startWait(
    { origin: 'network', label: `${method} ${path}`, detail, fact: 'to-server', run },
    2 * HOP_MS,
    'poll',
  );
  return () => (socket ? socket.destroy() : cancel(box));
}

/**
 * Sends `{method, url, headers, chunks}`. The reply comes to `receive` in packets, unless nothing
 * listens and `refuse` is called. Returns what aborts the request, after which neither is called.
 */
export function send(request, detail, receive, refuse) {
  let aborted = false;
  const deliver = (packet) => aborted || receive(packet);
  const abort = (isLocal(request.url) ? sendHome : sendOut)(request, detail, deliver, refuse);
  return () => {
    aborted = true;
    abort();
  };
}
