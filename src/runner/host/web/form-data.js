import { Blob } from './blob.js';
import { expose, states } from './idl.js';
import { holdPairs } from './pairs.js';

export class FormData {
  constructor(form) {
    // A page's forms keep, in their state, the function that lists their fields.
    const listEntries = states.get(form)?.listEntries;
    if (form !== undefined && !listEntries) {
      throw new TypeError("FormData: the argument is not of type 'HTMLFormElement'.");
    }
    states.set(this, { pairs: listEntries?.() ?? [] });
  }
}
expose(FormData, {});
holdPairs(FormData, (value) => (value instanceof Blob ? value : `${value}`));
