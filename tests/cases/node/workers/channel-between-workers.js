// @runtime node
// @file hears.js const { workerData: { port }, parentPort } = require('node:worker_threads'); port.on('message', ({ error }) => parentPort.postMessage(String(error))); port.on('close', () => parentPort.postMessage('closed'));
// @file says.js const port = require('node:worker_threads').workerData; port.postMessage({ error: new TypeError('hello') }); port.close();
const { Worker, MessageChannel } = require('node:worker_threads');
const { port1, port2 } = new MessageChannel();
new Worker('./hears.js', { workerData: { port: port1 }, transferList: [port1] })
  .on('message', console.log)
  .on('exit', (code) => console.log('exit', code));
new Worker('./says.js', { workerData: port2, transferList: [port2] });
