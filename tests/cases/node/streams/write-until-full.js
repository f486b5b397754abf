// @runtime node
const fs = require('node:fs');
const file = fs.createWriteStream('numbers.txt', { highWaterMark: 16 });
let n = 0;
function fill() {
  while (n < 12) {
    if (!file.write(`line ${n++}\n`)) {
      console.log('full at', n, file.writableLength);
      file.once('drain', fill);
      return;
    }
  }
  file.end('the end\n', () => console.log('end callback'));
}
file.on('finish', () => console.log('finish', file.bytesWritten));
file.on('close', () => console.log(fs.readFileSync('numbers.txt', 'utf8').split('\n').length));
fill();
