// @file classic.js importScripts('lib/twice.js'); postMessage(twice(4)); try { importScripts('absent.js'); } catch (error) { postMessage(error.name); }
// @file lib/twice.js function twice(n) { return 2 * n; }
// @file module.js import { half } from './half.js'; await null; postMessage(half(4));
// @file half.js export const half = (n) => n / 2;
new Worker('classic.js').onmessage = ({ data }) => {
  console.log('classic', data);
  if (data === 8) return;
  new Worker('./module.js', { type: 'module' }).onmessage = (event) => {
    console.log('module', event.data);
    new Worker('absent.js').onerror = (error) => console.log(error.type, error.message);
  };
};
setTimeout(() => console.log('end'), 3000);
