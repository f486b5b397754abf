// @runtime node
const fs = require('fs');
const file = fs.createWriteStream('big.txt');
for (let i = 0; i < 5000; i++) file.write('Lorem ipsum dolor sit amet, consectetur\n');
file.end();
file.on('finish', () => {
  let chunks = 0;
  const copy = fs.createWriteStream('copy.txt');
  const source = fs.createReadStream('big.txt');
  source.on('data', (chunk) => console.log(++chunks, chunk.length));
  source.pipe(copy).on('close', () => console.log(fs.statSync('copy.txt').size));
});
