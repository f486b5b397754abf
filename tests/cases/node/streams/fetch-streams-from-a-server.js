// @runtime node
import { createServer } from 'node:http';
import { Readable, Transform } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
async function* rows() { for (const id of [1, 2, 3]) { await sleep(30); console.log('sending', id); yield JSON.stringify({ id }) + '\n'; } }
const server = createServer((request, response) => Readable.from(rows()).pipe(response)).listen(0);
const response = await fetch(`http://localhost:${server.address().port}/`);
console.log(response.status);
await response.body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write: (text) => console.log('got', JSON.parse(text)) }));
server.close();
