// @runtime node
import { pipeline } from 'node:stream/promises';
import { createWriteStream, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
await pipeline(
  async function* () {
    for (const word of ['um', 'dois', 'três']) {
      await sleep(10);
      console.log('yield', word);
      yield word;
    }
  },
  async function* (words) {
    for await (const word of words) yield `${word.toUpperCase()}\n`;
  },
  createWriteStream('words.txt'),
);
console.log(readFileSync('words.txt', 'utf8'));
