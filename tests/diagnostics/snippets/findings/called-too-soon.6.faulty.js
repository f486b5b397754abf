// @html <button id="add">Add</button><span id="n">0</span>
// @at 100ms click #add
// @at 300ms click #add
let items = 0;
function addToCart(amount) {
  items += amount;
  document.getElementById('n').textContent = items;
  console.log('items in cart:', items);
}
const button = document.getElementById('add');
button.addEventListener('click', addToCart(1));
