// Real APIs that are not simulated. They exist, so that using one is not taken for a misspelling.

import { note } from '../core.js';
import { Proxy } from '../intrinsics.js';
import { DOMException } from '../web/dom-exception.js';

export function refuse(name) {
  note('unsupported', name);
  throw new DOMException(`Ciranda does not simulate ${name}.`, 'NotSupportedError');
}

/** Stands for the API `name`: calling it, or any member of it, says that it is not simulated. */
export function standIn(name) {
  const { [name]: target } = { [name]: function () {} };
  return new Proxy(target, {
    apply: () => refuse(name),
    construct: () => refuse(name),
    get: (_, key) =>
      key in target || typeof key !== 'string' || key === 'then' ? target[key] : standIn(name),
  });
}
