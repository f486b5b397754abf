// @route /api/rate 200 200ms {"usd":5.1}
const cache = { usd: 5 };
function getRate(currency) {
  return new Promise((resolve, reject) => {
    if (currency in cache) {
      console.log("using the cache");
      resolve(cache[currency]);
    }
    console.log("asking the server");
    fetch("/api/rate")
      .then((res) => res.json())
      .then((rates) => resolve(rates[currency]))
      .catch(reject);
  });
}
getRate("usd").then((rate) => console.log("rate:", rate));
