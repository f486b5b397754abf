// outcomes: 6
// @runtime node
fetch('http://x.test/a').then(r => r.text()).then(() => console.log('a'));
fetch('http://x.test/b').then(r => r.text()).then(() => console.log('b'));
setTimeout(() => console.log('t'), 50);
