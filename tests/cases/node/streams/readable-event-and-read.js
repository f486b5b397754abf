// @runtime node
const { Readable } = require('node:stream');
const letters = new Readable({ read() {} });
letters.on('readable', () => {
  console.log('readable', letters.readableLength);
  let piece;
  while ((piece = letters.read(3)) !== null) console.log('read', piece.toString());
});
letters.on('end', () => console.log('end'));
letters.push('abcdefg');
setTimeout(() => letters.push('hi'), 10);
setTimeout(() => letters.push('jk'), 40);
setTimeout(() => letters.push(null), 70);
