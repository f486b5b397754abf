// @runtime node
import process, { nextTick } from 'node:process';
import * as path from 'path';
import { strictEqual } from 'assert/strict';

nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
strictEqual(path.default.join, path.join);
await new Promise((resolve) => setTimeout(resolve, 20));
setImmediate(() => console.log('immediate'));
const { EventEmitter } = await import('node:events');
console.log(EventEmitter.name, this, typeof __dirname);
await import('left-pad').catch((error) => console.log(error.code));
process.on('exit', (code) => console.log('exit', code));
await new Promise(() => {});
