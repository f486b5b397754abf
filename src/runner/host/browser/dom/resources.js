// An image, a script or a style sheet takes its time and reports, but its content is not used.

import { builtin, cancel, define, note, startWait } from '../../core.js';
import { Map } from '../../intrinsics.js';
import { DOMException } from '../../web/dom-exception.js';
import { fire } from '../../web/event-target.js';
import { defer, stateOf } from '../../web/idl.js';
import { findRoute, timeRequest } from '../../web/routes.js';
import { delayLoad } from '../loading.js';
import { classOf } from './tags.js';
import { createElement, watchers } from './tree.js';
import { defineAccessors, wrap } from './wrappers.js';

/** @typedef {any} Element A record of tree.js. */

const ADDRESSES = new Map([
  ['img', 'src'],
  ['script', 'src'],
  ['link', 'href'],
]);

const undecodable = () => new DOMException('The source image cannot be decoded.', 'EncodingError');

/** @type {(element: Element, url: string) => {status: number, delay: number}} */
function replyTo({ tag }, url) {
  if (url.startsWith('data:')) {
    return { status: tag !== 'img' || /^data:image\/[^,]*,./.test(url) ? 200 : 0, delay: 0 };
  }
  const route = findRoute(url);
  return { status: route?.status ?? 200, ...timeRequest(url, route) };
}

/** @type {(request: any, succeeded: boolean) => void} */
function settle(request, succeeded) {
  Object.assign(request, { box: 0, succeeded });
  for (const { resolve, reject } of request.decodings.splice(0)) {
    if (succeeded) resolve();
    else reject(undecodable());
  }
}

/** @param {Element} element */
function loadResource(element) {
  const url = element.attributes.get(ADDRESSES.get(element.tag));
  const old = element.request;
  if (element.tag !== 'img' && (!element.connected || url === old?.url)) return;

  element.request = undefined;
  if (url) {
    const { status, delay, ...timing } = replyTo(element, url);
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
  if (element.tag === 'script' && element.connected && element.children.length > 0) {
    note('unsupported', '<script>');
  }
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
