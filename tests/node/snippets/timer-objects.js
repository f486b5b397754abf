// @runtime node
let revivals = 0;
const revived = setTimeout(
  function (a, b) {
    console.log('fired', a, b, this === revived);
    if (revivals++ === 0) revived.refresh();
  },
  10,
  'a',
  'b',
);
setTimeout(() => revived.refresh(), 100);
const byNumber = setTimeout(() => console.log('never'), 5);
clearInterval(+byNumber);
byNumber.refresh();
const idle = setInterval(() => console.log('never'), 5000).unref();
console.log(idle.hasRef(), typeof idle, idle.constructor.name, idle._idleTimeout);
const skipped = [];
setTimeout(() => {
  setImmediate(() => clearImmediate(skipped[0]));
  skipped.push(setImmediate(() => console.log('never')));
  setImmediate(console.log, 'immediate', 1);
}, 200);
clearTimeout(undefined);
clearImmediate(null);
AbortSignal.timeout(9000).onabort = () => console.log('never');
require('util').promisify(setTimeout)(300, 'promised').then(console.log);
