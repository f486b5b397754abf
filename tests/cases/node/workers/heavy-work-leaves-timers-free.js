// @runtime node
// @file fib.js const { parentPort } = require('node:worker_threads'); const end = Date.now() + 900; while (Date.now() < end); console.log('worker is done'); setTimeout(() => parentPort.postMessage('result'), 300);
const { Worker } = require('node:worker_threads');
let beats = 0;
const heart = setInterval(() => ++beats <= 3 && console.log('beat', beats), 100);
new Worker('./fib.js').on('message', (text) => {
  console.log(text);
  clearInterval(heart);
});
