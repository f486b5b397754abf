// outcomes: 2
// @runtime node
setTimeout(() => console.log('two'), 2);
setTimeout(() => console.log('one'), 1);
