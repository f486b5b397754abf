import { builtin, define } from '../core.js';
import { Interface as CallbackInterface, askLater } from './readline.js';

export class Interface extends CallbackInterface {}
define(Interface.prototype, { question: builtin('readline.question', askLater) });

export const createInterface = builtin(
  'readline.createInterface',
  (/** @type {object} */ options, /** @type {any} */ output) => new Interface(options, output),
);

export default { Interface, createInterface };
