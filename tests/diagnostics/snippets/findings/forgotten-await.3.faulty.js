function getShipping(zone) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(zone === "north" ? 12 : 7), 120);
  });
}
const order = { subtotal: 40, zone: "north" };
function checkout() {
  order.shipping = getShipping(order.zone);
  const total = order.subtotal + order.shipping;
  console.log(`Total to pay: ${total}`);
}
checkout();
