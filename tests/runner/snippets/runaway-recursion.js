function dive() {
  dive();
}
try {
  dive();
} catch (error) {
  console.log(error instanceof RangeError, error.message);
}
const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
console.log(depth(9000));
