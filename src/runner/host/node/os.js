// The simulated machine, which is the same everywhere.

import { Array } from '../intrinsics.js';
import { moduleObject } from './exports.js';
import * as os from './os.js';

const CORES = 4;

export const EOL = '\n';
export const arch = () => 'x64';
export const availableParallelism = () => CORES;
export const cpus = () =>
  Array.from({ length: CORES }, () => ({ model: 'Simulated CPU', speed: 0 }));
export const hostname = () => 'ciranda';
export const platform = () => 'linux';
export const tmpdir = () => '/tmp';
export const type = () => 'Linux';

export default moduleObject(
  os,
  'os.',
  'freemem homedir loadavg networkInterfaces release totalmem uptime userInfo',
);
