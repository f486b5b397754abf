// @runtime node
const { Readable } = require('node:stream');
const { text } = require('node:stream/consumers');
(async () => {
  const squares = await Readable.from([1, 2, 3, 4, 5, 6])
    .filter((n) => n % 2 === 0)
    .map(async (n) => n * n)
    .take(2)
    .toArray();
  console.log(squares);
  console.log(await Readable.from([1, 2, 3]).reduce((sum, n) => sum + n, 0));
  console.log(await text(Readable.from(['a', 'b'])));
})();
