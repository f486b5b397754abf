// @route /api/rate 200 400ms {"usd":5.2}
let rate = 0;
async function loadRate() {
  const res = await fetch('/api/rate');
  ({ usd: rate } = await res.json());
}
loadRate();
setTimeout(() => {
  console.log('100 dollars cost', 100 * rate, 'reais');
}, 100);
