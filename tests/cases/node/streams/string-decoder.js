// @runtime node
const { StringDecoder } = require('string_decoder');
const { Readable } = require('stream');
const d = new StringDecoder('utf8');
console.log([d.write(Buffer.from([0xe2])), d.write(Buffer.from([0x82])), d.end(Buffer.from([0xac]))]);
const bytes = Buffer.from('pão 😀');
for (const encoding of ['utf8', 'base64', 'hex']) {
  const parts = [];
  Readable.from([...bytes].map((b) => Buffer.from([b])), { objectMode: false }).setEncoding(encoding).on('data', (t) => parts.push(t)).on('end', () => console.log(parts.join('|')));
}
