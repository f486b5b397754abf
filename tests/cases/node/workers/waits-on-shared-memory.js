// @runtime node
// @file waits.js const { workerData: flags, parentPort } = require('node:worker_threads'); parentPort.postMessage(Atomics.wait(flags, 0, 0)); while (Atomics.load(flags, 1) === 0); parentPort.postMessage('spun');
const { Worker } = require('node:worker_threads');
const flags = new Int32Array(new SharedArrayBuffer(12));
new Worker('./waits.js', { workerData: flags }).on('message', console.log);
console.log(Atomics.wait(flags, 0, 1), Atomics.wait(flags, 2, 0, 1500));
console.log('woke', Atomics.notify(flags, 0));
setTimeout(() => Atomics.store(flags, 1, 1), 100);
