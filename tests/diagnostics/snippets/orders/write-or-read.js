// outcomes: 2
// @runtime node
// @file a old
const fs = require('fs/promises');
fs.writeFile('a','new');
fs.readFile('a','utf8').then(t=>console.log(JSON.stringify(t)));
