// Handles count from 1 and are shared by timeouts and intervals; delays are 32-bit integers.
const first = setTimeout(() => console.log('cleared'), 1);
clearInterval(String(first));
setTimeout(() => console.log('1.9 is 1'), 1.9);
setTimeout(() => console.log('2 ** 32 is 0'), 2 ** 32);
setTimeout("console.log('code')", 30);
setTimeout(console.log, 60, 'extra', 'arguments');
setTimeout(function () {
  'use strict';
  console.log(this === globalThis);
}, 90);
setTimeout(console.log('too soon'), 120);
console.log(first, setTimeout.name, setTimeout.length);
