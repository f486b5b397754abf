// @route /api/me 200 100ms {"id":4}
// @route /api/orders/4 200 200ms ["book","lamp"]
fetch("/api/me")
  .then((res) => res.json())
  .then((me) => {
    fetch("/api/orders/" + me.id)
      .then((res) => res.json())
      .then((orders) => console.log("Your orders:", orders))
      .catch(() => console.log("No orders today"));
  })
  .catch((err) => console.log("Not signed in:", err.message));
