// The tracer's wrappers leave promises as the language defines them.
class Logged extends Promise {
  then(...handlers) {
    console.log('then');
    return super.then(...handlers);
  }
}
const plain = Promise.resolve();
console.log(plain.constructor === Promise, Promise.resolve(plain) === plain, plain.then.length);
console.log(Object.keys(Promise.prototype), Logged.resolve() instanceof Logged);
plain.constructor = Object;
console.log(Promise.resolve(plain) === plain, Promise.prototype.constructor === Promise);
(async () => console.log(await Logged.resolve('awaited')))();
