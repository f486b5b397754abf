// @runtime node
const http = require('node:http');
const server = http.createServer((request, response) => {
  console.log(response.write('small'), response.write(Buffer.alloc(70000)), response.writableNeedDrain);
  response.once('drain', () => response.end('!'));
});
server.listen(0, async () => {
  const response = await fetch(`http://localhost:${server.address().port}/`);
  const twin = response.clone();
  console.log((await response.arrayBuffer()).byteLength, (await twin.text()).at(-1));
  server.close();
});
