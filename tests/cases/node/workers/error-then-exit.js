// @runtime node
const { Worker } = require('node:worker_threads');
const worker = new Worker(`setTimeout(() => { throw Object.assign(new TypeError('no good'), { code: 'E_BAD' }); }, 5);`, { eval: true });
worker.on('online', () => console.log('online'));
worker.on('error', (error) => console.log(error instanceof TypeError, error.message, error.code));
worker.on('exit', (code) => {
  console.log('exit', code);
  new Worker('process.exit(3)', { eval: true }).on('exit', (second) => {
    console.log('exit', second);
    new Worker('Promise.reject(new Error("nobody listens"))', { eval: true });
  });
});
