// outcomes: 2
// @runtime node
// @file a A
require('fs/promises').readFile('a').then(() => console.log('file'));
setTimeout(() => console.log('timer'), 100);
