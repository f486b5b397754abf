// @route /api/cart 200 100ms {"id":7}
// @route /api/pay/7 200 300ms {"receipt":"R-1"}
fetch('/api/cart')
  .then((res) => res.json())
  .then((cart) => {
    fetch('/api/pay/' + cart.id, { method: 'POST' }).then((res) => res.json());
  })
  .then((payment) => {
    console.log('paid, receipt:', payment);
  })
  .catch((err) => console.log('failed', err.message));
