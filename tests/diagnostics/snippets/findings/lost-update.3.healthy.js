// @html <button id="hat">Hat</button><button id="bag">Bag</button>
// @route /api/reserve 200 300ms ok
// @at 100ms click #hat
// @at 200ms click #bag
class Cart {
  items = [];
  async add(item) {
    if (this.items.includes(item)) return;
    await fetch("/api/reserve");
    this.items = [...this.items, item];
    console.log("cart:", this.items.join(", "));
  }
}
const cart = new Cart();
for (const id of ["hat", "bag"]) {
  document.getElementById(id).addEventListener("click", () => cart.add(id));
}
