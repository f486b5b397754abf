// The primitives for workers, which host/core.js describes. cir-workers.c is the other side.

import { natives } from './loop.js';
import { preview } from './preview.js';
import { mirror } from './probe.js';
import { currentRange } from './stack.js';

function rangeArguments() {
  const { line = 0, column = 0, endLine = 0, endColumn = 0, file = 0 } = currentRange() ?? {};
  return [line, column, endLine, endColumn, file];
}

export const threadPrimitives = {
  /** @type {(box: number, parcel: object, delay: number, needsParent: boolean) => number} */
  startThread: (box, parcel, delay, needsParent) =>
    natives.startThread(box, natives.pack(parcel), delay, needsParent),

  /** @type {(thread: number, parcel: object, event: string, ...shown: unknown[]) => void} */
  post(thread, parcel, event, ...shown) {
    const text = shown.length > 0 ? preview(mirror(shown[0])) : undefined;
    const label = text === undefined ? event : `${event} ${text}`;
    const detail = event === 'message' ? 'postMessage' : event;
    natives.post(thread, natives.pack(parcel), label, detail, text, ...rangeArguments());
  },

  nextThread: natives.nextThread,
  terminate: natives.terminate,
  exitCodeOf: natives.exitCodeOf,
  sharedText: natives.sharedText,

  /** @type {(view: object, offset: number, ms: number) => boolean} */
  waitAt: (view, offset, ms) =>
    Boolean(natives.waitAt(natives.addressOf(view) + offset, ms, ...rangeArguments())),

  /** @type {(view: object, offset: number, count: number) => number} */
  notifyAt: (view, offset, count) => natives.notifyAt(natives.addressOf(view) + offset, count),
};
