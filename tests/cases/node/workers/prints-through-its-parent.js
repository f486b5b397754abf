// @runtime node
const { Worker } = require('node:worker_threads');
new Worker(`console.log('printed early')`, { eval: true });
const end = Date.now() + 700;
while (Date.now() < end);
console.log('the main thread is free');
