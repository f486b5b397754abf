import { Blob } from './blob.js';
import { LIST_ENTRIES, expose, states } from './idl.js';
import { holdPairs } from './pairs.js';

export class FormData {
  constructor(form) {
    if (form !== undefined && !form?.[LIST_ENTRIES]) {
      throw new TypeError("FormData: the argument is not of type 'HTMLFormElement'.");
    }
    states.set(this, { pairs: form?.[LIST_ENTRIES]() ?? [] });
  }
}
expose(FormData, {});
holdPairs(FormData, (value) => (value instanceof Blob ? value : `${value}`));
