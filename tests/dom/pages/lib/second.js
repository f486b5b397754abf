/* global document */
console.log('second.js', document.readyState, document.querySelectorAll('p').length);
