// @runtime node
import { Readable, Writable, Duplex, compose, Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ReadableStream, TransformStream } from 'node:stream/web';
import { json, buffer } from 'node:stream/consumers';
for await (const x of Readable.toWeb(Readable.from([1, 2]))) console.log(x);
console.log(await json(Readable.fromWeb(new Blob(['{"a":1}']).stream())));
await ReadableStream.from(['a', 'b']).pipeTo(Writable.toWeb(new Writable({ write(c, _, d) { console.log(c); d(); } })));
await pipeline(ReadableStream.from(['x']), new TransformStream({ transform: (c, k) => k.enqueue(c + c) }), async (s) => { for await (const c of s) console.log(c); });
const both = compose(new Transform({ transform: (c, _, d) => d(null, String(c).replace(' ', '')) }), async function* (s) { for await (const c of s) yield String(c).toUpperCase(); });
console.log(await Readable.from(['o i']).pipe(both).toArray());
console.log(await buffer(Readable.from(['a'])));
console.log(new ReadableStream(), await new ReadableStream({ start: (c) => c.enqueue(1) }).getReader().read());
