// @runtime node
var Readable = require('stream').Readable;
var util = require('util');
function Letters(options) {
  Readable.call(this, options);
  this.code = 97;
}
util.inherits(Letters, Readable);
Letters.prototype._read = function () {
  this.push(String.fromCharCode(this.code++));
  if (this.code > 'e'.charCodeAt(0)) this.push(null);
};
new Letters().on('end', () => console.log('!')).pipe(process.stdout);
var rs = Readable();
rs.push('beep ');
rs.push('boop\n');
rs.push(null);
setTimeout(() => rs.pipe(process.stdout), 5);
var ws = require('stream').Writable();
ws._write = function (chunk, enc, next) { console.dir(chunk); next(); };
ws.write('hi');
console.log(rs._readableState.highWaterMark, rs._readableState.length, rs instanceof require('stream'), new (require('stream').Duplex)() instanceof require('stream').Writable);
