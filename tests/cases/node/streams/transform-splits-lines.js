// @runtime node
const { Readable, Transform } = require('node:stream');
let rest = '';
const lines = new Transform({
  readableObjectMode: true,
  transform(chunk, encoding, callback) {
    const parts = (rest + chunk).split('\n');
    rest = parts.pop();
    for (const part of parts) this.push({ line: part });
    callback();
  },
  flush(callback) {
    console.log('flush');
    callback(null, { line: rest });
  },
});
lines.on('finish', () => console.log('finish'));
lines.on('end', () => console.log('end'));
Readable.from(['ar', 'roz\nfei', 'jão\nfar', 'ofa']).pipe(lines).on('data', console.log);
