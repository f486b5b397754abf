// @runtime node
import { createInterface } from 'node:readline/promises';
import { PassThrough } from 'node:stream';
const input = new PassThrough();
const output = new PassThrough().on('data', (text) => console.log('asked:', String(text)));
const terminal = createInterface({ input, output });
terminal.on('close', () => console.log('close'));
setTimeout(() => input.write('Ana\n'), 10);
setTimeout(() => input.write('31\n'), 40);
const name = await terminal.question('Name?');
const age = await terminal.question('Age?');
console.log(name, Number(age));
terminal.close();
