// @route /api/bids/1 200 500ms {"amount":90}
// @route /api/bids/2 200 80ms {"amount":70}
// @route /api/bids/3 200 200ms {"amount":40}
class Auction {
  best = 0;
  consider(id) {
    return fetch(`/api/bids/${id}`)
      .then((res) => res.json())
      .then(({ amount }) => {
        if (amount > this.best) this.best = amount;
      });
  }
}
const auction = new Auction();
Promise.all([1, 2, 3].map((id) => auction.consider(id)))
  .then(() => console.log('highest bid', auction.best));
