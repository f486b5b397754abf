// @runtime node
const { Worker, isMainThread, parentPort, workerData, threadId } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename, { workerData: { list: [1, 2, 3] } });
  worker.on('message', (value) => console.log(value));
  worker.on('exit', (code) => console.log('exit', code, worker.threadId));
  console.log(threadId, worker.threadId, parentPort, workerData);
} else {
  setImmediate(() => parentPort.postMessage('immediate'));
  Promise.resolve().then(() => parentPort.postMessage('promise'));
  process.nextTick(() => parentPort.postMessage('tick'));
  parentPort.postMessage([threadId, workerData.list.length]);
}
