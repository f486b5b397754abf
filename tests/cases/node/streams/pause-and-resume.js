// @runtime node
// @file poem.txt one two three four five
const fs = require('node:fs');
const poem = fs.createReadStream('poem.txt', { encoding: 'utf8', highWaterMark: 8 });
poem.on('open', () => console.log('open'));
poem.on('pause', () => console.log('paused'));
poem.on('resume', () => console.log('resumed'));
poem.on('data', (chunk) => {
  console.log(JSON.stringify(chunk), poem.readableFlowing);
  poem.pause();
  setTimeout(() => poem.resume(), 30);
});
poem.on('end', () => console.log('end', poem.bytesRead));
poem.on('close', () => console.log('close'));
