// @runtime node
import { Readable, Writable } from 'stream';
import stream from 'stream';
import { stdin as input, stdout as output } from 'node:process';
import * as readline from 'node:readline';
const rl = readline.createInterface({
  input: Readable.from(['a\nb', '\nc']),
  output,
  prompt: 'OHAI> ',
});
rl.prompt();
rl.on('line', (l) => {
  console.log(`got ${l}`);
  rl.prompt();
}).on('close', () => console.log('Have a great day!'));
console.log(
  typeof stream.pipeline,
  process.stdout.isTTY,
  Object.keys(readline).includes('createInterface'),
  typeof readline.promises,
);
