// @runtime node
const http = require('http');
const { once } = require('events');

const server = http.createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', () => {
    if (request.url === '/drop') return request.socket.destroy();
    if (request.url === '/hang') return undefined;
    response.on('finish', () => console.log('finished'));
    response.writeHead(201, { 'X-Echo': request.headers['x-name'] ?? 'none' });
    try {
      response.setHeader('Late', 1);
    } catch (error) {
      console.log(error.code);
    }
    response.write(`${request.method} `);
    return setTimeout(() => response.end(body), 60);
  });
  Promise.resolve().then(() => console.log('request', request.url));
});

async function main() {
  server.listen(0, '127.0.0.1');
  console.log(server.listening, server.address());
  await once(server, 'listening');
  const { port } = server.address();
  const base = `http://127.0.0.1:${port}`;

  const post = http.request(base, { method: 'POST', headers: { 'X-Name': 'Ana' } });
  const [response] = await once(post.end('body'), 'response');
  console.log(
    response.statusMessage,
    response.headers['x-echo'],
    response.headers['transfer-encoding'],
  );
  await once(
    response.on('data', (chunk) => console.log(chunk)),
    'end',
  );

  const fetched = await fetch(`${base}/fetch?x=1`, { method: 'PUT', body: 'ação' });
  console.log(await fetched.text(), fetched.status);
  console.log((await once(http.get(`${base}/drop`), 'error'))[0].message);
  const slow = http
    .get(`${base}/hang`, { timeout: 100 })
    .on('timeout', () => slow.destroy(new Error('slow')));
  console.log((await once(slow, 'error'))[0].message);
  console.log((await once(http.createServer().listen(port, '127.0.0.1'), 'error'))[0].code);

  await once(server.close(), 'close');
  console.log((await once(http.get(base, { agent: false }), 'error'))[0].code);
  await fetch(base).catch((error) => console.log(error.message));
}
main();
