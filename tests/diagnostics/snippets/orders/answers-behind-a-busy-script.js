// outcomes: 2
// @route /a 200 10ms
// @route /b 200 20ms
fetch('/a').then(() => console.log('a'));
fetch('/b').then(() => console.log('b'));
const start = Date.now();
while (Date.now() - start < 300) continue;
