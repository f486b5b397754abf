// @html <button id="compare">Compare</button>
// @route /shop/a 503 400ms closed
// @route /shop/b 200 450ms 17
// @at 100ms click #compare
document.querySelector("#compare").addEventListener("click", async () => {
  let res = await fetch("/shop/a");
  if (!res.ok) {
    res = await fetch("/shop/b");
  }
  const price = await res.json();
  console.log("Price:", price);
});
