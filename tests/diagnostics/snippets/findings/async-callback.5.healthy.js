// @route /api/stock/pen 200 100ms {"left":3}
// @route /api/stock/ink 200 120ms {"left":0}
const wishlist = ['pen', 'ink'];
const checks = wishlist.map(async (item) => {
  const res = await fetch('/api/stock/' + item);
  const { left } = await res.json();
  return left > 0;
});
console.log('checking', checks.length, 'items');
const keep = await Promise.all(checks);
console.log('you can buy:', wishlist.filter((_, i) => keep[i]).join(', '));
