import { add } from './count.js';
console.log('main.js', add());
