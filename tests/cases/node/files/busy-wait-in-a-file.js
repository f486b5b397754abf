// @runtime node
// @file block.js module.exports = function block(ms) { const end = Date.now() + ms; while (Date.now() < end); };
const block = require('./block');
const start = Date.now();
setTimeout(() => console.log('late', Date.now() - start >= 100), 10);
block(100);
console.log('done');
