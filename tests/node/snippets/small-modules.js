// @runtime node
const assert = require('assert');
const path = require('path');
const url = require('url');
const util = require('util');

for (const name of ['/a/b.tar.gz', 'a/', '.hidden', '../x/./y/..', '/', '']) {
  console.log(
    path.normalize(name),
    path.dirname(name),
    path.basename(name, '.gz'),
    path.extname(name),
  );
}
console.log(
  path.join('a', '', '../..', 'b'),
  path.resolve('/a', 'b', '../c'),
  path.relative('/a/b', '/a/c/d'),
);
console.log(url.parse('/find?q=a+b&n=1&n=2', true), url.parse('http://host:81').path);
const bytes = Buffer.from('ação');
console.log(
  ['hex', 'base64', 'base64url', 'latin1', 'utf16le'].map((name) =>
    Buffer.from(bytes.toString(name), name).equals(bytes),
  ),
);
console.log(
  Buffer.concat([bytes.slice(0, 1), Buffer.from([1, 2])]).readUInt16BE(1),
  JSON.stringify(bytes),
  Buffer.byteLength('é'),
);
console.log(
  util.isDeepStrictEqual([new Set([{ a: 1 }])], [new Set([{ a: 1 }])]),
  util.isDeepStrictEqual([1], ['1']),
);
assert.deepEqual({ a: [1] }, { a: ['1'] });
assert.throws(() => assert.strict.equal(1, '1'), assert.AssertionError);
try {
  assert.strictEqual(1, 2);
} catch (error) {
  console.log(String(error), error.actual);
}
console.log(
  this === module.exports,
  require.main === module,
  require('process') === process,
  global === globalThis,
);
