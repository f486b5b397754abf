// @runtime node
// @file a.mjs console.log('a runs at', turns); export default 1;
// @file slow.mjs console.log('slow runs at', turns); await 0; console.log('slow ends at', turns);
globalThis.turns = 0;
setTimeout(() => console.log('timeout'));
process.nextTick(() => console.log('tick'));
import('./a.mjs').then((a) => console.log('got', a.default, 'at', turns));
import('./slow.mjs').then(() => console.log('got slow at', turns));
import('./absent.mjs').catch((error) => console.log(error.code, 'at', turns));
import('node:os').then(() => console.log('got os at', turns));
(function count() {
  if (++turns < 20) Promise.resolve().then(count);
})();
