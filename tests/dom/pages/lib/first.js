/* global document */
console.log('first.js', document.readyState, document.querySelectorAll('p').length);
Promise.resolve().then(() => console.log('microtask of first.js'));
globalThis.fromFirst = 1;
