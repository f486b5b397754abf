// @runtime node
let balance = 100;
const confirmWithBank = () => new Promise((r) => setTimeout(r, 80));
async function deposit(amount) {
  const before = balance;
  await confirmWithBank();
  balance = before + amount;
}
Promise.all([deposit(20), deposit(50)]).then(() => {
  console.log("Balance:", balance);
});
