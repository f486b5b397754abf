// @html <p id="sales"></p><p id="visits"></p>
// @route /api/sales 200 200ms {"value":12}
// @route /api/visits 200 90ms {"value":340}
['sales', 'visits'].forEach(async (id) => {
  const tile = document.getElementById(id);
  tile.textContent = 'loading';
  try {
    const res = await fetch('/api/' + id);
    tile.textContent = (await res.json()).value;
  } catch {
    tile.textContent = 'unavailable';
  }
  console.log(id, tile.textContent);
});
