// @runtime node
const http = require('http');
const fs = require('fs');
const zlib = require('zlib');
const s = http
  .createServer((req, res) => {
    if (req.url === '/missing')
      return fs
        .createReadStream('nope')
        .on('error', (e) => {
          res.statusCode = 404;
          res.end(e.code);
        })
        .pipe(res);
    if (req.url === '/echo') return req.pipe(res);
    res.writeHead(200, { 'Content-Encoding': 'gzip' });
    require('stream').Readable.from(['hello ', 'gzip']).pipe(zlib.createGzip()).pipe(res);
  })
  .listen(0, async () => {
    const base = `http://localhost:${s.address().port}`;
    for (const [p, o] of [['/missing'], ['/echo', { method: 'POST', body: 'ping' }]]) {
      const r = await fetch(base + p, o);
      console.log(r.status, await r.text());
    }
    http.get(base + '/gz', (r) =>
      r
        .pipe(zlib.createGunzip())
        .on('data', (d) => console.log(String(d)))
        .on('end', () => s.close()),
    );
  });
