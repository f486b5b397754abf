// @runtime node
const { PassThrough, Writable, finished } = require('node:stream');
const { pipeline } = require('node:stream/promises');
let ticks = 0;
const count = () => ++ticks < 8 && process.nextTick(count);
process.nextTick(count);
for (const objectMode of [false, true]) {
  const sink = new Writable({ objectMode, write: (chunk, _, done) => done() });
  sink.on('finish', () => console.log('finish', objectMode, ticks));
  sink.write('a');
  sink.end();
}
const spent = new PassThrough({ autoDestroy: false }).resume();
process.nextTick(() => finished(spent, () => console.log('finished', ticks)));
spent.on('finish', () => console.log('spent', ticks)).end();
pipeline(['a', 'b'], async (source) => {
  for await (const chunk of source) console.log(chunk);
  return 'result';
}).then(console.log);
