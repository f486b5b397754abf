// @runtime node
const http = require('node:http');
const server = http.createServer((request, response) => {
  for (const name of ['aborted', 'error', 'close']) request.on(name, (error) => console.log('request', name, error?.code));
  response.on('close', () => { console.log('response close', response.writableEnded); server.close(); });
  response.write('hi');
});
server.listen(0, () => {
  const client = http.get({ port: server.address().port }, () => client.destroy());
});
