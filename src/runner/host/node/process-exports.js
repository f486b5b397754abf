// `process` as a module. Naming its streams loads them, which the global alone never does.

import process from './process.js';

export { stderr, stdin, stdout } from './stdio.js';
export const { arch, argv, cwd, emitWarning, env, exit, hrtime, nextTick, pid, platform } =
  /** @type {any} */ (process);
export const { title, uptime, version, versions } = /** @type {any} */ (process);
export default process;
