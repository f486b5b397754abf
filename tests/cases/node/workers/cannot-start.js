// @runtime node
const { Worker } = require('node:worker_threads');
try {
  new Worker('bare.js');
} catch (error) {
  console.log(error.code);
}
new Worker('./absent.js')
  .on('error', (error) => console.log(error.code))
  .on('exit', (code) => {
    console.log('exit', code);
    new Worker('let = = 1', { eval: true }).on('error', (error) => console.log(error.name));
  });
