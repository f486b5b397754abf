// @runtime node
const { inspect } = require('util');
class Tagged {
  get [Symbol.toStringTag]() {
    return 'Tag';
  }
}
class Registry extends Map {}
class Secret {
  #hidden = 1;
  static count = 2;
}
console.log(new Tagged(), new Registry([[{ a: 1 }, new Set()]]), new Secret(), Secret, class {});
console.log(
  Object.create(null),
  Object.assign(Object.create(null), { a: 1 }),
  Object.create({ b: 1 }),
);
console.log({
  get a() {
    return 1;
  },
  set b(v) {},
  get c() {
    return 1;
  },
  set c(v) {},
});
console.log(
  Object.assign(function f() {}, { a: 1 }),
  async function* g() {},
  Math.max,
  console.log.name,
);
console.log(
  (function* () {})(),
  (async function* () {})(),
  [].values(),
  Math,
  JSON,
  Tagged.prototype,
);
console.log(new Date(0), new Date(NaN), /a\/b/gi, Object.assign(/x/, { y: 1 }), new WeakSet());
console.log(
  new Proxy(
    { a: 1 },
    {
      get() {
        throw new Error('trap');
      },
    },
  ) !== null,
);
console.log(new Proxy([1, 2], {}), new Proxy(function named() {}, {}));
const a = { list: [] };
const b = { a, map: new Map() };
a.list.push(a, b);
b.map.set(b, a);
console.log(a);
console.log(
  { a: { b: { c: 1 } }, d: 2 },
  { a: { b: { c: {} } } },
  { a: { b: { c: Object.create(null) } } },
);
console.log([
  { [inspect.custom]: (depth) => `depth ${depth}` },
  { [inspect.custom]: () => ({ x: 1 }) },
]);
const nested = { z: [1, { y: { x: { w: 'deep text' } } }], a: 1234567.891 };
for (const options of [
  { depth: null },
  { depth: 0 },
  { compact: false },
  { sorted: true },
  { breakLength: 20 },
  { maxArrayLength: 1 },
  { numericSeparator: true },
  { compact: true, depth: 9, breakLength: 30 },
]) {
  console.log(inspect(nested, options));
}
class Later extends Promise {}
console.log(Later.resolve(1), Object.assign(Promise.resolve([1]), { id: 2 }));
for (let n = 58; n < 64; n++)
  console.log(
    { k: 'x'.repeat(n) },
    Object.assign(() => {}, { k: 'x'.repeat(n - 22) }),
  );
