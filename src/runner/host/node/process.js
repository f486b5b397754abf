// The global `process`.

import { addUnsupported } from '../common/unsupported.js';
import { defineLazily, readClock } from '../core.js';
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

function hrtime([seconds, rest] = [0, 0]) {
  const elapsed = nanoseconds() - seconds * NS_PER_S - rest;
  return [Math.floor(elapsed / NS_PER_S), elapsed % NS_PER_S];
}
hrtime.bigint = () => BigInt(nanoseconds());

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
  cwd: () => DIRECTORY,
  uptime: () => readClock() / 1000,
  hrtime,
  nextTick,
  emitWarning,
  exit: exitNow,
});
defineProperty(process, Symbol.toStringTag, { value: 'process' });

addUnsupported(process, 'process.', 'abort chdir cpuUsage getActiveResourcesInfo kill memoryUsage');
defineLazily(process, 'node/stdio.js', ['stdin', 'stdout', 'stderr']);

export default process;
