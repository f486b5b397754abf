// The simulated network: what a URL answers, and after how long.

import { FOLDER, findFile } from '../common/files.js';
import { note, requestDelay, world } from '../core.js';
import { JSON, Map, Set } from '../intrinsics.js';
import { pathOfUrl } from './addresses.js';
import { toBytes } from './encoding.js';
import { platform } from './platform.js';
import { sampleFor } from './sample-data.js';
import { percentDecode } from './search-params.js';
import { parseUrl, serializeUrl } from './url.js';

const SAMPLE_DELAY = 200;
const OWN_FILE_DELAY = 10;

export const STATUS_TEXTS = {
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  204: 'No Content',
  301: 'Moved Permanently',
  302: 'Found',
  304: 'Not Modified',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  408: 'Request Timeout',
  409: 'Conflict',
  410: 'Gone',
  418: "I'm a Teapot",
  422: 'Unprocessable Entity',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  501: 'Not Implemented',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
  504: 'Gateway Timeout',
};

const locate = (url) => parseUrl(url, platform.baseUrl ?? 'http://localhost/');

// From the most exact way that a route may name a URL to the loosest.
function namesOf(parts) {
  const whole = serializeUrl({ ...parts, hash: '' });
  const withoutQuery = serializeUrl({ ...parts, search: '', hash: '' });
  return [whole, withoutQuery, parts.pathname + parts.search, parts.pathname];
}

// Of two routes for one URL, the later is kept.
const routes = new Map();
for (const route of world.routes) {
  const parts = locate(route.url);
  if (!parts) continue;
  const [whole, , path] = namesOf(parts);
  routes.set(whole, route);
  if (/^\/(?!\/)/.test(route.url)) routes.set(path, route);
}

export function findRoute(url) {
  const parts = routes.size > 0 && locate(url);
  return parts ? routes.get(namesOf(parts).find((name) => routes.has(name))) : undefined;
}

/** The file of the page's own site that `url` names: a `// @file` line's, or a neighbour. */
export function findOwnFile(url) {
  const path = platform.baseUrl && pathOfUrl(url, world.name);
  const file = path && /\.\w+$/.test(path) && findFile(path);
  return file ? { path: path.slice(FOLDER.length + 1), text: file.text } : undefined;
}

/** A route that answers with that file. */
export function routeToOwnFile(url) {
  const file = findOwnFile(url);
  return file && { url, status: 200, delay: OWN_FILE_DELAY, body: file.text, file };
}

let requests = 0;

/** Numbers a request to the network, so that a run can give it another delay than the usual. */
export function timeRequest(url, route) {
  const number = ++requests;
  const delay = requestDelay(number, route?.delay ?? SAMPLE_DELAY);
  return { number, route: route?.url ?? url, delay };
}

const noted = new Set();

function contentType(body) {
  if (/^\s*[[{]/.test(body)) return 'application/json';
  return /^\s*</.test(body) ? 'text/html' : 'text/plain';
}

function simulate(method, url, body, type) {
  const parts = locate(url);
  if (parts.protocol === 'data:') {
    const [, head, content] = /([^,]*),?(.*)/s.exec(parts.pathname + parts.search);
    const text = percentDecode(content);
    return { status: 200, delay: 0, body: head.endsWith(';base64') ? globalThis.atob(text) : text };
  }
  const sample = JSON.stringify(sampleFor(method, parts, body, type));
  if (!noted.has(url)) note('simulated', url, sample);
  noted.add(url);
  return { status: 200, body: sample };
}

/** The reply to a request whose `body` is text of that `type`. Status 0 is a failed connection. */
export function answer(method, url, body, type) {
  const route = findRoute(url) ?? (method === 'GET' ? routeToOwnFile(url) : undefined);
  const reply = route ?? simulate(method, url, body, type);
  const request = route || reply.delay === undefined ? timeRequest(url, route) : undefined;
  return {
    request,
    status: reply.status,
    statusText: STATUS_TEXTS[reply.status] ?? '',
    delay: (request ?? reply).delay,
    body: reply.body,
    headers: [
      ['content-length', `${toBytes(reply.body).length}`],
      ['content-type', `${contentType(reply.body)}; charset=utf-8`],
    ],
  };
}
