// @runtime node
const { Readable, Writable } = require('node:stream');
const { pipeline } = require('node:stream/promises');
const controller = new AbortController();
let n = 0;
const ticker = new Readable({ objectMode: true, read() { setTimeout(() => this.push(++n), 20); } });
const printer = new Writable({
  objectMode: true,
  write(item, _, done) {
    console.log(item);
    if (item === 3) controller.abort();
    done();
  },
});
ticker.on('close', () => console.log('ticker closed'));
printer.on('close', () => console.log('printer closed'));
pipeline(ticker, printer, { signal: controller.signal }).catch((error) => console.log(error.name, error.code));
