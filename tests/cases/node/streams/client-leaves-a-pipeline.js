// @runtime node
const { pipeline, Readable } = require('stream');
const http = require('http');
const s = http
  .createServer((req, res) => {
    const src = new Readable({
      read() {
        setTimeout(() => this.push('x'), 20);
      },
    });
    pipeline(src, res, (e) => {
      console.log('server', e?.code, src.destroyed);
      s.close();
    });
  })
  .listen(0, () => {
    const req = http.get({ port: s.address().port }, (res) =>
      res.once('data', (d) => {
        console.log(String(d));
        req.destroy();
      }),
    );
  });
