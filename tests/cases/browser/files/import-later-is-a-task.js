// @file lib/a.js import { n } from '../b.js'; console.log('a runs'); export default n + 1;
// @file b.js console.log('b runs'); export const n = 1;
import('./lib/a.js')
  .then((a) => console.log('got', a.default))
  .then(() => import('./lib/a.js'))
  .then((a) => console.log('again', a.default))
  .then(() => import('bare'))
  .catch((error) => console.log(error.name))
  .then(() => import('./absent.js'))
  .catch((error) => console.log(error.name))
  .then(() => import('data:text/javascript,export default 7'))
  .then((inline) => console.log(inline.default));
Promise.resolve().then(() => console.log('microtask'));
setTimeout(() => console.log('end'), 1500);
