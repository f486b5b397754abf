// @html <button id="more">More</button>
// @route /api/reserve 200 300ms {}
// @at 100ms click #more
// @at 200ms click #more
// @at 600ms click #more
let quantity = 0;
let saving = false;
document.querySelector('#more').addEventListener('click', async () => {
  if (saving) return console.log('still saving, please wait');
  saving = true;
  try {
    const next = quantity + 1;
    await fetch('/api/reserve', { method: 'POST', body: String(next) });
    quantity = next;
    console.log('quantity', quantity);
  } finally {
    saving = false;
  }
});
