// @runtime node
console.log([
  'a\nb',
  "it's",
  `"'`,
  '"\'`',
  '\x00\x7f\\\t',
  '\ud800',
  'ação 🎉',
  -0,
  5n,
  Symbol('s'),
]);
console.log({
  text: 'first line of a rather long text\nsecond line of that same long text\nthird line',
});
console.log({ 'a-b': 1, $c: 2, 3: 3, [Symbol('k')]: 4, ['__proto__']: 5, é: 6 });
console.log(new Number(3), new String('ab'), Object(Symbol('x')), Object(1n), new Boolean(false));
console.log('%s|%s|%s|%s|%s', -0, 2n, null, { a: { b: 1 } }, [1, [2]]);
console.log(
  '%s|%s|%s',
  new (class Point {
    toString() {
      return 'P';
    }
  })(),
  new Date(0),
  Symbol('q'),
);
console.log('%d|%i|%f|%d|%j|%j|%%|%z', '0x1f', '7.9px', '1.5e1', {}, undefined, [1], 'extra');
console.log('100%%');
console.log('%o', [1, { a: 2 }]);
console.log(1, '%s', 'a');
console.log();
