// `process.emitWarning`, and Node.js's own warnings.

import { note } from '../core.js';
import { invalidType } from './errors.js';
import { process } from './lifecycle.js';
import { defer } from './ticks.js';

/**
 * @param {string | Error} warning
 * @param {string | {type?: string, code?: string, detail?: string}} [type]
 * @param {string} [code]
 */
export function emitWarning(warning, type, code) {
  if (typeof warning !== 'string' && !(warning instanceof Error))
    throw invalidType('warning', 'of type string or an instance of Error', warning);
  const options = typeof type === 'object' && type ? type : { type, code, detail: undefined };
  const error =
    warning instanceof Error
      ? warning
      : Object.assign(
          new Error(warning),
          { name: options.type || 'Warning' },
          options.code !== undefined && { code: options.code },
          options.detail !== undefined && { detail: options.detail },
        );
  defer("emit('warning')", () => {
    note('warning', `${error}`);
    /** @type {any} */ (process).emit('warning', error);
  });
}
