// outcomes: 1
// @runtime node
// @file a A
require('fs').readFile('a', () => { setTimeout(() => console.log('timer'), 0); setImmediate(() => console.log('imm')); });
