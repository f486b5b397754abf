// `process`, the global and the module.

import { addUnsupported } from '../common/unsupported.js';
import { builtin, log, readClock } from '../core.js';
import { Symbol, defineProperty } from '../intrinsics.js';
import { codedError, invalidType } from './errors.js';
import { exitNow, process } from './lifecycle.js';
import { DIRECTORY, FILENAME } from './loader.js';
import { nextTick } from './ticks.js';
import { emitWarning } from './warnings.js';

const VERSION = '24.16.0';
const NS_PER_MS = 1e6;
const NS_PER_S = 1e9;

const nanoseconds = () => Math.round(readClock() * NS_PER_MS);

export function hrtime([seconds, rest] = [0, 0]) {
  const elapsed = nanoseconds() - seconds * NS_PER_S - rest;
  return [Math.floor(elapsed / NS_PER_S), elapsed % NS_PER_S];
}
hrtime.bigint = () => BigInt(nanoseconds());

/** The console holds whole entries, so each write is one, shown at once. */
function terminal(name, level) {
  const write = builtin(`process.${name}.write`, (chunk, ...rest) => {
    if (typeof chunk !== 'string' && !ArrayBuffer.isView(chunk)) {
      throw invalidType(
        'chunk',
        'of type string or an instance of Buffer, TypedArray, or DataView',
        chunk,
      );
    }
    log(level, `${chunk}`.replace(/\n$/, ''));
    if (typeof rest.at(-1) === 'function') nextTick(rest.at(-1));
    return true;
  });
  return { write };
}

let exitCode;
defineProperty(process, 'exitCode', {
  get: () => exitCode,
  set(code) {
    if (code === undefined || code === null) {
      exitCode = undefined;
    } else if (Number.isInteger(typeof code === 'string' && code !== '' ? Number(code) : code)) {
      exitCode = Number(code);
    } else if (typeof code === 'number') {
      const message = `The value of "code" is out of range. It must be an integer. Received ${code}`;
      throw codedError(RangeError, 'ERR_OUT_OF_RANGE', message);
    } else {
      throw invalidType('code', 'of type number', code);
    }
  },
  enumerable: true,
});

Object.assign(process, {
  title: 'node',
  version: `v${VERSION}`,
  versions: { node: VERSION },
  release: { name: 'node' },
  platform: 'linux',
  arch: 'x64',
  pid: 4242,
  argv: ['/usr/bin/node', FILENAME],
  env: {},
  stdout: terminal('stdout', 'log'),
  stderr: terminal('stderr', 'error'),
  cwd: () => DIRECTORY,
  uptime: () => readClock() / 1000,
  hrtime,
  nextTick,
  emitWarning,
  exit: exitNow,
});
defineProperty(process, Symbol.toStringTag, { value: 'process' });

addUnsupported(process, 'process.', 'abort chdir cpuUsage getActiveResourcesInfo kill memoryUsage');
process.stdin = {};
addUnsupported(process.stdin, 'process.stdin.', 'on once pipe read resume setEncoding setRawMode');

export const { arch, argv, cwd, env, exit, pid, platform, stderr, stdin, stdout } = process;
export const { title, uptime, version, versions } = process;
export { emitWarning, nextTick };
export default process;
