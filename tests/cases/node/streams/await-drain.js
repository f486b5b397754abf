// @runtime node
const { Readable } = require('stream');
const { once, on } = require('events');
const fs = require('fs');
(async () => {
  const w = fs.createWriteStream('x.txt', { highWaterMark: 4 });
  for await (const c of Readable.from(['aaaaa', 'b', 'ccccc']))
    if (!w.write(c)) {
      console.log('wait');
      await once(w, 'drain');
    }
  w.end();
  await require('util').promisify(require('stream').finished)(w);
  console.log(fs.readFileSync('x.txt', 'utf8'), w.closed, w.path);
  const r = fs.createReadStream('x.txt', { start: 2, end: 6 });
  r.on('readable', () => console.log('readable', r.read())).on('end', () =>
    console.log('end', r instanceof fs.ReadStream),
  );
})();
