// @runtime node
const { Readable } = require('node:stream');
class Counter extends Readable {
  constructor(limit) {
    super({ objectMode: true, highWaterMark: 2 });
    this.limit = limit;
    this.next = 1;
  }
  _read() {
    console.log('asked for', this.next);
    this.push(this.next > this.limit ? null : this.next++);
  }
}
const counter = new Counter(4);
counter.on('data', (n) => console.log('got', n));
counter.on('end', () => console.log('end'));
counter.on('close', () => console.log('close'));
Promise.resolve().then(() => console.log('microtask'));
console.log('script');
