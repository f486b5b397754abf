// @runtime node
process.on('beforeExit', () => console.log('never'));
process.on('exit', (code) => console.log('exit', code, process.exitCode));
setTimeout(() => console.log('never'), 50);
Promise.reject({ status: 404 });
