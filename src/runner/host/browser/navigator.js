// `navigator` and `location`.

import { enqueue, note } from '../core.js';
import { defineProperty } from '../intrinsics.js';
import { addUnsupported } from '../common/unsupported.js';
import { fire } from '../web/event-target.js';
import { platform } from '../web/platform.js';
import { URL } from '../web/url.js';
import { geolocation } from './geolocation.js';
import { HashChangeEvent } from './ui-events.js';
import './window-events.js';

export const navigator = {
  userAgent: 'Mozilla/5.0 Ciranda',
  language: 'en-US',
  languages: ['en-US'],
  onLine: true,
  cookieEnabled: true,
  hardwareConcurrency: 4,
  geolocation,
};
addUnsupported(
  navigator,
  'navigator.',
  'clipboard connection credentials getBattery getGamepads locks mediaDevices permissions ' +
    'scheduling sendBeacon serviceWorker share storage userActivation vibrate wakeLock',
);

const address = new URL(platform.baseUrl);
const leave = () => note('unsupported', 'location.href');

/** Follows a link. Only one to a part of this page leads anywhere. */
export function navigate(url) {
  const oldURL = address.href;
  const newURL = URL.canParse(url, oldURL) ? new URL(url, oldURL).href : '';
  if (!newURL.startsWith(`${oldURL.split('#')[0]}#`)) {
    leave();
    return;
  }
  if (newURL === oldURL) return;
  address.href = newURL;
  const type = 'hashchange';
  const run = () => fire(globalThis, type, { oldURL, newURL }, HashChangeEvent);
  enqueue('task', { origin: 'event', label: type, detail: type, run });
}

function setHash(hash) {
  const fragment = `${hash}`.replace(/^#/, '');
  if (fragment !== '' || address.hash !== '') navigate(`#${fragment}`);
}

export const location = {
  assign: navigate,
  replace: navigate,
  reload: leave,
  toString: () => address.href,
};
for (const name of [
  'href',
  'origin',
  'protocol',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
]) {
  defineProperty(location, name, {
    get: () => address[name],
    set: name === 'hash' ? setHash : name === 'href' ? navigate : leave,
    enumerable: true,
  });
}
