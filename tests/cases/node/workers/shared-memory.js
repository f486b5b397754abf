// @runtime node
// @file add.js const { workerData } = require('node:worker_threads'); for (let i = 0; i < 100; i++) Atomics.add(workerData, 0, 1);
const { Worker } = require('node:worker_threads');
const counter = new Int32Array(new SharedArrayBuffer(4));
const run = () => new Promise((resolve) => new Worker('./add.js', { workerData: counter }).on('exit', resolve));
Promise.all([run(), run(), run()]).then((codes) => console.log(codes, counter[0]));
