// @runtime node
// @file page.txt a page of some length
const fs = require('node:fs');
const http = require('node:http');
const { pipeline } = require('node:stream');
let outcome = 'not sent';
const server = http.createServer((request, response) => {
  pipeline(fs.createReadStream('page.txt'), response, (error) => (outcome = error ?? 'sent'));
});
server.listen(0, () => {
  http.get({ port: server.address().port }, async (response) => {
    let body = '';
    for await (const chunk of response) body += chunk;
    console.log(response.statusCode, body);
    server.close();
  });
});
process.on('exit', () => console.log(outcome));
