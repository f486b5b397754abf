// @runtime node
const { Writable } = require('node:stream');
const out = new Writable({
  write(chunk, encoding, done) {
    console.log('write', String(chunk), encoding);
    done();
  },
  writev(chunks, done) {
    console.log('writev', chunks.map(({ chunk }) => String(chunk)));
    done();
  },
  final(done) {
    console.log('final');
    setTimeout(done, 5);
  },
});
out.write('a', () => console.log('a written'));
out.cork();
out.write('b', () => console.log('b written'));
out.write('c');
process.nextTick(() => {
  out.uncork();
  out.end('d');
  out.write('late');
});
out.on('error', (error) => console.log(error.code));
out.on('finish', () => console.log('finish'));
out.on('close', () => console.log('close'));
