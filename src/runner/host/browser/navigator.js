// `navigator` and `location`.

import { enqueue, note } from '../core.js';
import { fire } from '../web/event-target.js';
import { platform } from '../web/platform.js';
import { URL } from '../web/url.js';
import { geolocation } from './geolocation.js';
import { standIn } from './unsupported.js';
import './window-events.js';

const UNSUPPORTED = [
  'clipboard',
  'locks',
  'mediaDevices',
  'permissions',
  'sendBeacon',
  'serviceWorker',
  'share',
  'storage',
];

export const navigator = {
  userAgent: 'Mozilla/5.0 Ciranda',
  language: 'en-US',
  languages: ['en-US'],
  onLine: true,
  cookieEnabled: true,
  hardwareConcurrency: 4,
  geolocation,
};
for (const name of UNSUPPORTED) {
  Object.defineProperty(navigator, name, { value: standIn(`navigator.${name}`) });
}

const address = new URL(platform.baseUrl);
const navigate = () => note('unsupported', 'location.href');

function setHash(hash) {
  const before = address.hash;
  address.hash = hash;
  if (address.hash === before) return;
  const type = 'hashchange';
  enqueue('task', { origin: 'event', label: type, detail: type, run: () => fire(globalThis, type) });
}

export const location = {
  assign: navigate,
  replace: navigate,
  reload: navigate,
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
  Object.defineProperty(location, name, {
    get: () => address[name],
    set: name === 'hash' ? setHash : navigate,
    enumerable: true,
  });
}
