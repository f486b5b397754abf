// @runtime node
import { open, writeFile } from 'node:fs/promises';
await writeFile('log.txt', 'one\ntwo\nthree\n');
const file = await open('log.txt');
for await (const line of file.readLines()) console.log(line);
const out = await open('out.txt', 'w');
await out.write('abc');
await out.writeFile('def');
await out.close();
const back = await open('out.txt', 'r');
const { bytesRead, buffer } = await back.read(Buffer.alloc(4), 0, 4, 1);
console.log(bytesRead, String(buffer), (await back.stat()).size);
for await (const chunk of back.createReadStream({ encoding: 'utf8' })) console.log(chunk);
