// What a thread of Node.js knows of itself. In a worker, worker-scope.js fills it in first.

import { Map } from '../intrinsics.js';

/** @type {{parent: number, parentPort: any, workerData: unknown, environment: Map<unknown, unknown>}} */
export const self = { parent: 0, parentPort: null, workerData: null, environment: new Map() };
