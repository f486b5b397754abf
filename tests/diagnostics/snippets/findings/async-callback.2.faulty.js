// @route /stock/pen 200 100ms {"count":3}
// @route /stock/ink 200 140ms {"count":0}
async function inStock(item) {
  const res = await fetch("/stock/" + item);
  const body = await res.json();
  return body.count > 0;
}
const wishlist = ["pen", "ink"];
const available = wishlist.filter(inStock);
console.log("You can buy:", available.join(", "));
