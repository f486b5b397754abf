// @route /api/rate 200 200ms {"eur":5.9}
const cache = { usd: 5 };
function getRate(currency) {
  return new Promise((resolve, reject) => {
    if (currency in cache) {
      console.log("using the cache");
      resolve(cache[currency]);
      return;
    }
    console.log("asking the server");
    fetch("/api/rate")
      .then((res) => res.json())
      .then((rates) => resolve(rates[currency]))
      .catch(reject);
  });
}
getRate("usd").then((rate) => console.log("usd:", rate));
getRate("eur").then((rate) => console.log("eur:", rate));
