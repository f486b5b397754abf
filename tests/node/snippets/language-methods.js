// @runtime node
const attempt = (action) => {
  try {
    return action();
  } catch (error) {
    return error.name;
  }
};
const list = [3, 1, 2];
console.log(list.toSorted(), list.toReversed(), list.toSpliced(1, 1, 9), list.with(-1, 0), list);
console.log(
  list.findLast((n) => n > 1),
  list.findLastIndex((n) => n > 5),
  attempt(() => list.with(3, 0)),
);
console.log(new Uint8Array([10, 9]).toSorted(), Object.keys(Array.prototype), list.toSorted.name);
console.log(
  Object.groupBy(list, (n) => n % 2),
  Map.groupBy(list, (n) => n > 1),
);
const [big, small] = [new Set([1, 2, 3]), new Set([4, 3])];
for (const name of [
  'union',
  'intersection',
  'difference',
  'symmetricDifference',
  'isSubsetOf',
  'isSupersetOf',
  'isDisjointFrom',
]) {
  console.log(
    name,
    big[name](small),
    small[name](big),
    attempt(() => big[name]([1])),
  );
}
function* naturals() {
  try {
    for (let n = 0; ; n++) yield n;
  } finally {
    console.log('closed');
  }
}
console.log(
  naturals()
    .drop(1)
    .filter((n) => n % 2)
    .map((n, i) => n * i)
    .take(3)
    .toArray(),
);
console.log(
  list
    .values()
    .flatMap((n) => [n, n])
    .reduce((sum, n) => sum + n),
  naturals().find((n) => n > 2),
);
console.log(
  Iterator.from({ next: () => ({ value: 1 }) })
    .take(2)
    .toArray(),
  naturals().map(String),
);
console.log(
  'a\ud800'.isWellFormed(),
  'a\ud800🎉'.toWellFormed(),
  RegExp.escape('1.a b-_\n'),
  Error.isError(new TypeError()),
);
const original = { when: new Date(0), map: new Map([[1, { a: [1] }]]), bytes: new Uint8Array(2) };
original.self = original;
console.log(
  structuredClone(original),
  attempt(() => structuredClone({ f() {} })),
);
console.log(
  structuredClone(new RangeError('far')).message,
  structuredClone(
    new (class A {
      x = 1;
    })(),
  ),
);
class Custom extends Error {
  constructor() {
    super('m');
    this.name = 'Custom';
    Error.captureStackTrace(this, Custom);
  }
}
console.log(
  new TypeError('bad').stack.split('\n')[0],
  new Custom().stack.split('\n')[1].trim().startsWith('at '),
);
const { buffer } = Uint8Array.of(1, 2);
const moved = structuredClone(buffer, { transfer: [buffer] });
console.log(
  buffer.byteLength,
  moved.transfer(3),
  moved.byteLength,
  attempt(() => structuredClone(1, { transfer: [{}] })),
);
