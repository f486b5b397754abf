// @runtime node
const { Readable } = require('node:stream');
async function* numbers() {
  try {
    for (let n = 1; ; n++) {
      console.log('yield', n);
      yield n;
    }
  } finally {
    console.log('generator cleaned up');
  }
}
(async () => {
  const stream = Readable.from(numbers());
  stream.on('close', () => console.log('close'));
  for await (const n of stream) {
    console.log('got', n);
    if (n === 3) break;
  }
  console.log('destroyed', stream.destroyed);
})();
setImmediate(() => console.log('immediate'));
