// @runtime node
// @file old.txt old
// @file a.txt kept
const fs = require('node:fs');
fs.writeFile('old.txt', 'new', () => console.log('written', fs.readFileSync('old.txt', 'utf8')));
fs.mkdir('made', () => {});
fs.readFile('a.txt', 'utf8', (error, text) => setTimeout(() => console.log(error, text), 200));
for (const end = Date.now() + 200; Date.now() < end;);
console.log(JSON.stringify(fs.readFileSync('old.txt', 'utf8')), fs.existsSync('made'));
fs.unlinkSync('a.txt');
