/* global document */
console.log('third.js', document.readyState);
