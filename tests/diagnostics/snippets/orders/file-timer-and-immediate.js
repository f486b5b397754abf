// outcomes: 3
// @runtime node
// @file a A
const fs = require('fs');
fs.readFile('a', () => console.log('file'));
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('imm'));
