// @runtime node
// @file echo.js const { parentPort } = require('node:worker_threads'); parentPort.on('message', (n) => parentPort.postMessage(n + 1));
const { Worker } = require('node:worker_threads');
const worker = new Worker('./echo.js');
worker.on('message', async (n) => {
  console.log(n);
  if (n < 3) return worker.postMessage(n);
  console.log('terminated with', await worker.terminate());
});
worker.on('exit', (code) => console.log('exit', code));
worker.postMessage(0);
process.on('exit', () => console.log('process ends'));
