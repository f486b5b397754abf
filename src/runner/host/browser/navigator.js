// `navigator` and `location`.

import { note } from '../core.js';
import { platform } from '../web/platform.js';
import { URL } from '../web/url.js';
import { geolocation } from './geolocation.js';
import { standIn } from './unsupported.js';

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
    set: name === 'hash' ? (hash) => (address.hash = hash) : navigate,
    enumerable: true,
  });
}
