// @runtime node
const { Readable, Writable, Transform } = require('stream');
const r = new Readable({ read() {} });
r.push('ab');
r.push('c');
console.log(r.readableBuffer, r._readableState.buffer.length, r.readableFlowing, r.isPaused());
r.unshift('z');
console.log(String(r.read(2)), r.readableLength);
const w = new Writable({
  write(c, e, d) {
    setTimeout(d, 1);
  },
  decodeStrings: false,
});
w.write('a');
w.write('b');
console.log(w.writableBuffer.length, w._writableState.getBuffer().length, w.writableHighWaterMark);
