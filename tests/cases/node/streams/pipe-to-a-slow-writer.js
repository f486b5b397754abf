// @runtime node
const { Readable, Writable } = require('node:stream');
let made = 0;
const source = new Readable({
  objectMode: true,
  highWaterMark: 2,
  read() {
    made++;
    console.log('make', made);
    this.push(made <= 6 ? made : null);
  },
});
const sink = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write(n, _, done) {
    console.log('write', n, 'held', this.writableLength);
    setTimeout(done, 10);
  },
});
source.on('pause', () => console.log('source paused'));
sink.on('drain', () => console.log('drain'));
sink.on('finish', () => console.log('finish'));
sink.on('unpipe', () => console.log('unpipe'));
source.pipe(sink);
