// outcomes: 2
// @runtime node
setImmediate(() => { setTimeout(() => console.log('t')); setImmediate(() => console.log('i')); });
