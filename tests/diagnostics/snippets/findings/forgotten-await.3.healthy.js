function getShipping(zone) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(zone === "north" ? 12 : 7), 120);
  });
}
const order = { subtotal: 40, zone: "north" };
function checkout() {
  order.shipping = getShipping(order.zone);
  const add = (fee) => console.log(`Total to pay: ${order.subtotal + fee}`);
  if (typeof order.shipping.then === "function") order.shipping.then(add);
  else add(order.shipping);
}
checkout();
