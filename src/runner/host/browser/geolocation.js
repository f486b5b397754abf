// The first request asks the user, who may answer from the Page tab. With no answer, it is allowed.

import { cancel, enqueue, finishWait, now, startWait } from '../core.js';
import { Map } from '../intrinsics.js';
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

const { timeOrigin } = globalThis.performance;

const asking = new Map(); // from each box to its callbacks
const watches = new Map();
let allowed;

function jobFor(origin, { name, onSuccess, onError }) {
  const callback = allowed === false ? (onError ?? undefined) : onSuccess;
  function run() {
    allowed ??= true;
    const coords = create(GeolocationCoordinates, { ...RECIFE, ...UNKNOWN });
    const timestamp = timeOrigin + Math.floor(now());
    if (allowed) onSuccess(create(GeolocationPosition, { coords, timestamp }));
    else
      onError?.(create(GeolocationPositionError, { code: 1, message: 'User denied Geolocation' }));
  }
  return { origin, callback, label: callback ? undefined : name, detail: 'geolocation', run };
}

export function answerPermission(answer) {
  if (allowed !== undefined) return;
  allowed = answer === 'allow';
  for (const [box, request] of asking) {
    if (allowed) finishWait(box);
    else {
      cancel(box);
      enqueue('task', jobFor('permission', request));
    }
  }
}

function locate(name, onSuccess, onError) {
  requireFunction(name, onSuccess);
  const request = { name, onSuccess, onError };
  if (allowed !== undefined) return startWait(jobFor('event', request), LOCATE_MS);
  const box = startWait(jobFor('permission', request), ANSWER_MS);
  asking.set(box, request);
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
    if (!watches.has(id)) return;
    asking.delete(watches.get(id));
    cancel(watches.get(id));
  }
}
expose(Geolocation, { frames: ['getCurrentPosition', 'watchPosition', 'clearWatch'] });

export const geolocation = new Geolocation();
