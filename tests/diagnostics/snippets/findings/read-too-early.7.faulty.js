// @runtime node
// @file a.txt one two three
// @file b.txt four five
const fs = require('fs');
const counts = [];
for (const name of ['a.txt', 'b.txt']) {
  fs.readFile(name, 'utf8', (err, text) => {
    if (err) return console.log(err.message);
    counts.push(text.split(' ').length);
  });
}
console.log('words:', counts.reduce((a, b) => a + b, 0));
