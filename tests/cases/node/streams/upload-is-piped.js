// @runtime node
const http = require('node:http');
const fs = require('node:fs');
const { Readable } = require('node:stream');
const { pipeline } = require('node:stream/promises');
const server = http.createServer(async (request, response) => {
  await pipeline(request, fs.createWriteStream('upload.txt'));
  response.end(fs.readFileSync('upload.txt', 'utf8').toUpperCase());
}).listen(0, async () => {
  const request = http.request({ port: server.address().port, method: 'POST' }, (response) => {
    response.pipe(process.stdout);
    response.on('end', () => server.close(() => console.log('closed')));
  });
  await pipeline(Readable.from(['um ', 'dois\n']), request);
  console.log('uploaded');
});
