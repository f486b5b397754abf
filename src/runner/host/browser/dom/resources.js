// What an element asks of the network. An image takes its time and reports, but is not drawn.

import { builtin, cancel, define, startWait, world } from '../../core.js';
import { Map } from '../../intrinsics.js';
import { findCode, pathOfUrl } from '../../web/addresses.js';
import { DOMException } from '../../web/dom-exception.js';
import { fire } from '../../web/event-target.js';
import { defer, stateOf } from '../../web/idl.js';
import { findRoute, routeToOwnFile, timeRequest } from '../../web/routes.js';
import { delayLoad } from '../loading.js';
import { sheetHasChanged } from './cascade.js';
import { classOf } from './tags.js';
import { createElement, watchers } from './tree.js';
import { defineAccessors, wrap } from './wrappers.js';

/** @typedef {any} Element A record of tree.js. */

const ADDRESSES = new Map([
  ['img', 'src'],
  ['link', 'href'],
]);

const undecodable = () => new DOMException('The source image cannot be decoded.', 'EncodingError');

/**
 * @param {Element} element
 * @param {string} url
 * @param {boolean} [mustExist] A file of the page's own is not simulated, and the learner is told
 *   of any code that is not there.
 * @returns {{status: number, delay: number, code?: import('../../core.js').Where}}
 */
export function replyTo({ tag }, url, mustExist = false) {
  if (tag === 'img' && url.startsWith('data:'))
    return { status: /^data:image\/[^,]*,./.test(url) ? 200 : 0, delay: 0 };
  if (tag !== 'img' && /^(data|blob):/.test(url)) {
    const code = findCode(url, world.name);
    return { status: code ? 200 : 0, delay: 0, code };
  }

  const route = findRoute(url) ?? (tag === 'img' ? undefined : routeToOwnFile(url));
  if (route) {
    const code = route.file ?? { name: url, text: route.body };
    return { status: route.status, code, ...timeRequest(url, route) };
  }
  const code = mustExist && url !== '' ? findCode(url, world.name) : undefined;
  const isMissing = mustExist && !code && pathOfUrl(url, world.name) !== undefined;
  return { status: isMissing ? 404 : 200, code, ...timeRequest(url, undefined) };
}

/** @type {(request: any, succeeded: boolean) => void} */
function settle(request, succeeded) {
  Object.assign(request, { box: 0, succeeded });
  for (const { resolve, reject } of request.decodings.splice(0)) {
    if (succeeded) resolve();
    else reject(undecodable());
  }
}

/**
 * A browser draws nothing until a style sheet has come, so it applies from the start.
 * @type {(link: Element, text: string | undefined) => void}
 */
function useSheet(link, text) {
  if (!/\bstylesheet\b/i.test(link.attributes.get('rel'))) return;
  link.sheet = text;
  sheetHasChanged();
}

/** @param {Element} element */
function loadResource(element) {
  const url = element.attributes.get(ADDRESSES.get(element.tag));
  const old = element.request;
  if (element.tag !== 'img' && (!element.connected || url === old?.url)) return;

  element.request = undefined;
  if (url) {
    const { status, delay, code, ...timing } = replyTo(element, url);
    useSheet(element, status === 200 ? code?.text : undefined);
    const release = element.attributes.get('loading') === 'lazy' ? () => {} : delayLoad();
    const request = { url, release, box: 0, succeeded: false, decodings: [] };
    const run = () => {
      settle(request, status >= 200 && status < 300);
      fire(wrap(element), request.succeeded ? 'load' : 'error');
      release();
    };
    const job = { origin: 'network', label: `GET ${url}`, detail: `<${element.tag}>`, run };
    request.box = startWait(job, delay, 'task', timing);
    element.request = request;
  }
  if (!old?.box) return;
  cancel(old.box);
  settle(old, false);
  old.release();
}

watchers.moved.push((/** @type {Element} */ element) => {
  if (ADDRESSES.has(element.tag) && !element.request) loadResource(element);
});
watchers.mutated.push((/** @type {Element} */ element, /** @type {any} */ { attributeName }) => {
  if (attributeName && attributeName === ADDRESSES.get(element.tag)) loadResource(element);
});

/** @type {(side: string) => (image: Element) => number} */
const naturalSize = (side) => (image) =>
  image.request?.succeeded ? Number(image.attributes.get(side)) || 1 : 0;

defineAccessors(classOf('img'), {
  complete: (/** @type {Element} */ image) => !image.request?.box,
  naturalWidth: naturalSize('width'),
  naturalHeight: naturalSize('height'),
});
define(classOf('img').prototype, {
  decode: builtin(
    'decode',
    /** @this {object} */
    function () {
      const { request } = stateOf(this);
      const decoding = defer();
      if (request?.box) request.decodings.push(decoding);
      else if (request?.succeeded) decoding.resolve();
      else decoding.reject(undecodable());
      return decoding.promise;
    },
  ),
});

/** @type {(width?: number, height?: number) => object} */
export function Image(width, height) {
  const sizes = Object.entries({ width, height }).filter(([, size]) => size !== undefined);
  return wrap(
    createElement(
      'img',
      sizes.map(([side, size]) => [side, `${size}`]),
    ),
  );
}
Image.prototype = classOf('img').prototype;
