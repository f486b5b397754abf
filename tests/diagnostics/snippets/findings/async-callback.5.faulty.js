// @route /api/stock/pen 200 100ms {"left":3}
// @route /api/stock/ink 200 120ms {"left":0}
async function inStock(item) {
  const res = await fetch('/api/stock/' + item);
  const { left } = await res.json();
  return left > 0;
}
const wishlist = ['pen', 'ink'];
const available = wishlist.filter(inStock);
console.log('you can buy:', available.join(', '));
