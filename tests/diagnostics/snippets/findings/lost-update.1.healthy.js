// @runtime node
let balance = 100;
let queue = Promise.resolve();
const confirmWithBank = () => new Promise((r) => setTimeout(r, 80));
function deposit(amount) {
  queue = queue.then(async () => {
    const before = balance;
    await confirmWithBank();
    balance = before + amount;
  });
  return queue;
}
Promise.all([deposit(20), deposit(50)]).then(() => {
  console.log("Balance:", balance);
});
