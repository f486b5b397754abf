// @runtime node
const range = (length, make) => Array.from({ length }, (_, i) => make(i));
console.log(range(120, (i) => i));
console.log(range(27, (i) => String.fromCharCode(97 + i)));
console.log(range(12, (i) => 'word'.repeat(1 + (i % 3))));
console.log(range(8, (i) => (i % 2 ? '漢字' : i)));
console.log(
  range(7, (i) => ({ i })),
  range(7, (i) => [i]),
);
console.log(range(100, (i) => i % 2 === 0));
console.log({ deep: { list: range(20, (i) => i * 1.5) } });
const holes = new Array(9);
holes[2] = 1;
holes[3] = undefined;
holes.extra = true;
console.log(holes, new Array(1), new Array(1e9), 'abc'.match(/b/));
console.log(new Uint8Array(3), new Float64Array([1.5, -0]), new BigInt64Array(1), new Int8Array(0));
console.log(new ArrayBuffer(3), new DataView(new ArrayBuffer(2)), Buffer.alloc(52, 'ab'));
class Stack extends Array {}
console.log(
  Stack.of(1),
  new Stack(),
  (function () {
    return arguments;
  })(1, 'a'),
);
console.log([[[[]]], [[[1]]], [[new Map([[1, 2]])]], [[[new Set([1]), Stack.of(1)]]]]);
console.log(new Array(1e6).fill(0), new Uint8Array(2e7));
