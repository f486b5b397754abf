// @runtime node
const { Duplex, PassThrough, finished } = require('node:stream');
const echo = new Duplex({
  read() {},
  write(chunk, _, done) {
    this.push(`echo: ${chunk}`);
    done();
  },
  final(done) {
    this.push(null);
    done();
  },
});
let bytes = 0;
const meter = new PassThrough().on('data', (chunk) => (bytes += chunk.length));
echo.pipe(meter).setEncoding('utf8').on('data', console.log);
finished(echo, (error) => console.log('echo finished', error));
finished(meter, () => console.log('meter finished', bytes));
echo.write('olá');
echo.end('tchau');
console.log('script');
