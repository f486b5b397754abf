// The first request asks the user, who may answer from the Page tab. With no answer, it is allowed.

import { cancel, finishWait, startWait } from '../core.js';
import { create, expose, requireFunction } from '../web/idl.js';

const ANSWER_MS = 2000;
const LOCATE_MS = 100;
const RECIFE = { latitude: -8.0631, longitude: -34.8711, accuracy: 20 };
const UNKNOWN = { altitude: null, altitudeAccuracy: null, heading: null, speed: null };

class GeolocationCoordinates {}
expose(GeolocationCoordinates, {
  fields: Object.keys({ ...RECIFE, ...UNKNOWN }),
  shown: Object.keys(RECIFE),
});

class GeolocationPosition {}
expose(GeolocationPosition, { fields: ['coords', 'timestamp'] });

class GeolocationPositionError {}
expose(GeolocationPositionError, {
  fields: ['code', 'message'],
  constants: { PERMISSION_DENIED: 1, POSITION_UNAVAILABLE: 2, TIMEOUT: 3 },
});

const asking = new Set();
const watches = new Map();
let allowed;

export function answerPermission(answer) {
  allowed ??= answer === 'allow';
  for (const box of asking) finishWait(box);
}

function locate(name, onSuccess, onError) {
  requireFunction(name, onSuccess);
  function run() {
    asking.delete(box);
    if (allowed === undefined) answerPermission('allow');
    const coords = create(GeolocationCoordinates, { ...RECIFE, ...UNKNOWN });
    if (allowed) onSuccess(create(GeolocationPosition, { coords, timestamp: Date.now() }));
    else
      onError?.(create(GeolocationPositionError, { code: 1, message: 'User denied Geolocation' }));
  }
  const asks = allowed === undefined;
  const job = { origin: asks ? 'permission' : 'event', label: name, detail: 'geolocation', run };
  const box = startWait(job, asks ? ANSWER_MS : LOCATE_MS);
  if (asks) asking.add(box);
  return box;
}

class Geolocation {
  getCurrentPosition(onSuccess, onError = undefined) {
    locate('getCurrentPosition', onSuccess, onError);
  }

  // The simulated user stands still, so a watch reports once.
  watchPosition(onSuccess, onError = undefined) {
    return watches.set(watches.size + 1, locate('watchPosition', onSuccess, onError)).size;
  }

  clearWatch(id) {
    if (watches.has(id)) cancel(watches.get(id));
  }
}
expose(Geolocation, { frames: ['getCurrentPosition', 'watchPosition', 'clearWatch'] });

export const geolocation = new Geolocation();
