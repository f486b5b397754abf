// @html <button id="pay">Pay</button>
// @route /api/pay 402 200ms {"reason":"card declined"}
// @at 100ms click #pay
class Checkout {
  async pay(cart) {
    const res = await fetch("/api/pay");
    if (!res.ok) throw new Error("Payment of " + cart.total + " refused");
    console.log("Paid");
  }
  handleClick() {
    try {
      const cart = JSON.parse('{"total":20}');
      this.pay(cart).catch((err) => console.log("Sorry:", err.message));
    } catch (err) {
      console.log("The cart is damaged");
    }
  }
}
const checkout = new Checkout();
document.querySelector("#pay").addEventListener("click", () => checkout.handleClick());
