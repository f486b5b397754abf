// @runtime node
setImmediate(() => console.log('immediate'));
let left = 100000;
function tick() { if (--left) queueMicrotask(() => process.nextTick(tick)); else console.log('done'); }
tick();
