// outcomes: 2
// @runtime node
// @file a A
setTimeout(() => { require('fs').stat('a', () => console.log('stat')); setImmediate(() => console.log('imm')); }, 5);
