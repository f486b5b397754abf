// The end of the page's loading: `DOMContentLoaded`, then `load`, each a task after the script.
// `load` also waits for the images, scripts and style sheets that are on their way.
// A task that nothing listens to is left out, so that it does not clutter every snippet.

import { cancel, enqueue, world } from '../core.js';

/** All but the state are set once a snippet needs them. `events` is event-target.js. */
export const loading = {
  readyState: world.mode === 'page' ? 'loading' : 'interactive',
  isParsing: world.mode === 'page',
  document: undefined,
  events: undefined,
  PageShow: undefined,
};

let contentLoadedBox = 0;
let scriptEnded = false;
let resources = 0;
let awaitsResources = false;

const hears = (target, type) => Boolean(loading.events?.isListening(target, type));
const hearsContentLoaded = () =>
  hears(loading.document, 'DOMContentLoaded') || hears(globalThis, 'DOMContentLoaded');

const queue = (type, run) => enqueue('task', { origin: 'event', label: type, detail: type, run });

function complete() {
  // A task ahead of this one may have asked for another image.
  awaitsResources = resources > 0;
  if (awaitsResources) return;
  const { document, events } = loading;
  loading.readyState = 'complete';
  if (document) events.fire(document, 'readystatechange');
  for (const type of ['load', 'pageshow']) {
    events.fire(globalThis, type, { targetOverride: document }, type === 'load' ? undefined : loading.PageShow);
    events.hideListeners(globalThis, type);
  }
}

function queueLoad() {
  awaitsResources = resources > 0;
  if (awaitsResources) return;
  if (hears(globalThis, 'load') || hears(loading.document, 'readystatechange'))
    queue(hears(loading.document, 'readystatechange') ? 'readystatechange' : 'load', complete);
  else if (hears(globalThis, 'pageshow')) queue('pageshow', complete);
  else loading.readyState = 'complete';
}

/** Holds `load` back until the returned function is called. */
export function delayLoad() {
  resources++;
  return () => {
    resources--;
    if (awaitsResources) queueLoad();
  };
}

function contentLoaded() {
  const { document, events } = loading;
  events.fire(document ?? globalThis, 'DOMContentLoaded', { bubbles: true });
  for (const target of [document, globalThis]) events.hideListeners(target, 'DOMContentLoaded');
  queueLoad();
}

/** Chromium fires the event before any timer, so its task is queued before the `codes` run. */
export function expectContentLoaded(codes) {
  if (codes.some((code) => /['"`]DOMContentLoaded['"`]/.test(code)))
    contentLoadedBox ||= queue('DOMContentLoaded', contentLoaded);
}

/** Called after each checkpoint, of which the first is the script's, or the page's last script's. */
export function continueLoading() {
  if (scriptEnded || loading.isParsing) return;
  scriptEnded = true;
  if (hearsContentLoaded()) {
    contentLoadedBox ||= queue('DOMContentLoaded', contentLoaded);
    return;
  }
  if (contentLoadedBox) cancel(contentLoadedBox);
  queueLoad();
}
