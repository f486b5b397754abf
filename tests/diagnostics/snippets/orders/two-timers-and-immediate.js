// outcomes: 3
// @runtime node
setTimeout(() => console.log('t1'));
setTimeout(() => console.log('t2'));
setImmediate(() => console.log('i'));
