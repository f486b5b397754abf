// @route /api/rate 200 400ms {"usd":5.2}
let rate;
let slow = false;
const ready = fetch('/api/rate')
  .then((res) => res.json())
  .then(({ usd }) => { rate = usd; });
const warning = setTimeout(() => { slow = true; }, 250);
async function convert(dollars) {
  if (rate === undefined) await ready;
  return dollars * rate;
}
console.log('100 dollars cost', await convert(100));
clearTimeout(warning);
if (slow) console.log('sorry for the wait');
