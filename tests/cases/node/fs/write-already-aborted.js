// @runtime node
const fs = require('node:fs');
const signal = AbortSignal.abort();
fs.writeFile('a.txt', 'x', { signal }, (error) => console.log('callback', error.code));
fs.promises.readFile('a.txt', { signal }).catch((error) => console.log('promise', error.name));
setImmediate(() => console.log('immediate', fs.existsSync('a.txt')));
console.log('after');
