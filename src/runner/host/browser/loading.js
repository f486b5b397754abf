// The end of the page's loading: `DOMContentLoaded`, then `load`, each a task after the script.
// A task that nothing listens to is left out, so that it does not clutter every snippet.

import { cancel, enqueue, world } from '../core.js';

/** `document` and `events`, the exports of event-target.js, are set once a snippet needs them. */
export const loading = { readyState: 'interactive', document: undefined, events: undefined };

let contentLoadedBox = 0;
let scriptEnded = false;

const hears = (target, type) => Boolean(loading.events?.isListening(target, type));
const hearsContentLoaded = () =>
  hears(loading.document, 'DOMContentLoaded') || hears(globalThis, 'DOMContentLoaded');

const queue = (type, run) => enqueue('task', { origin: 'event', label: type, detail: type, run });

function complete() {
  const { document, events } = loading;
  loading.readyState = 'complete';
  if (document) events.fire(document, 'readystatechange');
  events?.fire(globalThis, 'load', { targetOverride: document });
  events?.hideListeners(globalThis, 'load');
}

function queueLoad() {
  if (hears(globalThis, 'load') || hears(loading.document, 'readystatechange'))
    queue(hears(loading.document, 'readystatechange') ? 'readystatechange' : 'load', complete);
  else loading.readyState = 'complete';
}

function contentLoaded() {
  const { document, events } = loading;
  events.fire(document ?? globalThis, 'DOMContentLoaded', { bubbles: true });
  for (const target of [document, globalThis]) events.hideListeners(target, 'DOMContentLoaded');
  queueLoad();
}

/** Chromium fires the event before any timer, so its task is queued before the script runs. */
export function beginLoading() {
  if (/['"`]DOMContentLoaded['"`]/.test(world.source))
    contentLoadedBox = queue('DOMContentLoaded', contentLoaded);
}

/** Called after each checkpoint, of which the first is the script's. */
export function continueLoading() {
  if (scriptEnded) return;
  scriptEnded = true;
  if (hearsContentLoaded()) {
    contentLoadedBox ||= queue('DOMContentLoaded', contentLoaded);
    return;
  }
  if (contentLoadedBox) cancel(contentLoadedBox);
  queueLoad();
}
