// @runtime node
// @file in.txt some bytes to copy
const { Readable, Writable } = require('node:stream');
const fs = require('node:fs');
class In extends Readable {
  constructor(name) { super({ highWaterMark: 8 }); this.name = name; }
  _construct(done) { fs.open(this.name, (error, fd) => { this.fd = fd; done(error); }); }
  _read(size) {
    const bytes = Buffer.alloc(size);
    fs.read(this.fd, bytes, 0, size, null, (error, count) => this.push(count > 0 ? bytes.slice(0, count) : null));
  }
  _destroy(error, done) { fs.close(this.fd, () => done(error)); }
}
class Out extends Writable {
  _construct(done) { fs.open('out.txt', 'w', (error, fd) => { this.fd = fd; done(error); }); }
  _write(chunk, _, done) { console.log('write', chunk.length); fs.write(this.fd, chunk, done); }
  _destroy(error, done) { fs.close(this.fd, () => done(error)); }
}
new In('in.txt').pipe(new Out()).on('close', () => console.log(fs.readFileSync('out.txt', 'utf8')));
