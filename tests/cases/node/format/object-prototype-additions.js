// @runtime node
// @file a.txt hi
Object.assign(Object.prototype, { get() {}, bytes: 1, open() {}, trips: 9, listener: 1, label: 'x' });
console.log(new URL('http://a/b').pathname, [{ a: 1 }]);
setTimeout(() => console.log('timer'), 1);
