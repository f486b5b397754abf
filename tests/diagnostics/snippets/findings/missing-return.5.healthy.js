// @route /api/cart 200 100ms {"id":7,"total":42}
// @route /api/metrics 200 400ms {}
function track(event) {
  return fetch('/api/metrics', { method: 'POST', body: event }).catch(() => {});
}
fetch('/api/cart')
  .then((res) => res.json())
  .then((cart) => {
    track('cart-viewed');
    return cart;
  })
  .then(({ total }) => console.log('total:', total))
  .catch((err) => console.log('failed', err.message));
