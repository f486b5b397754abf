// @runtime node
const http = require('node:http');
const server = http.createServer((request, response) => {
  response.end('hi', () => console.log('callback'));
  for (const name of ['end', 'close']) request.on(name, () => console.log('request', name));
  for (const name of ['finish', 'close']) response.on(name, () => console.log('response', name));
  console.log(request.headers['content-length'], request.headers['user-agent'], request.headers.accept);
});
server.listen(0, async () => {
  await fetch(`http://localhost:${server.address().port}/`, { method: 'POST' });
  server.close();
});
