// outcomes: 2
// @route /a 200 10ms
fetch('/a').then(() => setTimeout(() => console.log('after'), 100));
setTimeout(() => console.log('fixed'), 150);
