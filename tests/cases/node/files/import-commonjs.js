// @runtime node
// @file old.cjs console.log('old'); exports.a = 1; module.exports.b = () => 2;
// @file literal.js const x = 1, y = 2; module.exports = { x, z: y, w: 3 };
// @file live.mjs export let count = 0; export const add = () => count++; console.log('live', import.meta.url.endsWith('/live.mjs'));
import { count, add } from './live.mjs';
import old, { a, b } from './old.cjs';
import * as literal from './literal.js';
add();
console.log(count, a, b(), old.a, Object.keys(literal));
