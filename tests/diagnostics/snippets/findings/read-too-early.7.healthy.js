// @runtime node
// @file a.txt one two three
// @file b.txt four five
const fs = require('fs');
const names = ['a.txt', 'b.txt'];
let words = 0;
let remaining = names.length;
for (const name of names) {
  fs.readFile(name, 'utf8', (err, text) => {
    if (!err) words += text.split(' ').length;
    if (--remaining === 0) console.log('words:', words);
  });
}
console.log(`reading ${remaining} files...`);
