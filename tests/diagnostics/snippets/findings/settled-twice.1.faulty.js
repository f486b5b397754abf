function withdraw(account, amount) {
  return new Promise((resolve, reject) => {
    if (amount > account.balance) {
      reject(new Error("Not enough money"));
    }
    account.balance -= amount;
    resolve(account.balance);
  });
}
const account = { balance: 30 };
withdraw(account, 100)
  .then((left) => console.log("left:", left))
  .catch((err) => console.log(err.message, "- balance is", account.balance));
