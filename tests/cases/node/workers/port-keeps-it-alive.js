// @runtime node
import { Worker } from 'node:worker_threads';
import { once } from 'node:events';
// @file once.mjs import { parentPort } from 'node:worker_threads'; parentPort.once('message', (text) => parentPort.postMessage(text.toUpperCase()));
// @file closes.js const { parentPort } = require('worker_threads'); parentPort.on('message', () => parentPort.close());
const first = new Worker(new URL('./once.mjs', import.meta.url));
first.on('message', console.log).postMessage('ciranda');
console.log(await once(first, 'exit'));
const second = new Worker('./closes.js');
setTimeout(() => second.postMessage('stop'), 300);
console.log(await once(second, 'exit'));
new Worker('setInterval(() => {}, 10)', { eval: true }).unref();
console.log('ends though one is alive');
