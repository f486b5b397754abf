// @html <button id="tea">Tea</button><button id="jam">Jam</button>
// @route /api/reserve 200 300ms {}
// @at 100ms click #tea
// @at 200ms click #jam
let cart = [];
async function addItem(event) {
  const updated = [...cart, event.target.id];
  await fetch('/api/reserve', { method: 'POST', body: event.target.id });
  cart = updated;
  console.log('cart:', cart.join(', '));
}
document.querySelector('#tea').addEventListener('click', addItem);
document.querySelector('#jam').addEventListener('click', addItem);
