// @runtime node
// @file a.mjs import { b } from './b.mjs'; export function a() { return 'a'; } console.log('a sees', b); Promise.resolve().then(() => console.log('microtask of a'));
// @file b.mjs import { a } from './a.mjs'; export const b = 'b'; console.log('b sees', a());
import { a } from './a.mjs';
console.log('main', a());
