// @route /api/chart 200 400ms {"points":[1,2,3]}
function cancellable(promise) {
  let cancel;
  const cancelled = new Promise((resolve) => { cancel = () => resolve(null); });
  return { result: Promise.race([promise, cancelled]), cancel };
}
const { result, cancel } = cancellable(fetch('/api/chart').then((r) => r.json()));
const giveUp = setTimeout(cancel, 2000);
const chart = await result;
clearTimeout(giveUp);
console.log(chart ? chart.points.join(', ') : 'cancelled');
