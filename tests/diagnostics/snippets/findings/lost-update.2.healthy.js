// @route /price/rice 200 100ms 8
// @route /price/beans 200 180ms 11
const priceOf = (item) => fetch("/price/" + item).then((res) => res.json());
async function bill(items) {
  let total = 0;
  await Promise.all(items.map(async (item) => {
    total = (await priceOf(item)) + total;
  }));
  console.log("Total:", total);
}
bill(["rice", "beans"]);
