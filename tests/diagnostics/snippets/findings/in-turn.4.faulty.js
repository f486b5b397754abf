// @html <button id="compare">Compare</button>
// @route /shop/a 200 400ms 19
// @route /shop/b 200 450ms 17
// @at 100ms click #compare
const price = (shop) => fetch("/shop/" + shop).then((res) => res.json());
document.querySelector("#compare").addEventListener("click", () => {
  const prices = {};
  price("a")
    .then((a) => {
      prices.a = a;
      return price("b");
    })
    .then((b) => {
      prices.b = b;
      console.log("Cheapest:", Math.min(prices.a, prices.b));
    });
});
