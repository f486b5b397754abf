// @html <button id="pay">Pay</button>
// @route /api/pay 402 200ms {"reason":"card declined"}
// @at 100ms click #pay
class Checkout {
  async pay() {
    const res = await fetch("/api/pay");
    if (!res.ok) throw new Error("Payment refused");
    console.log("Paid");
  }
  handleClick() {
    try {
      this.pay();
    } catch (err) {
      console.log("Sorry:", err.message);
    }
  }
}
const checkout = new Checkout();
document.querySelector("#pay").addEventListener("click", () => checkout.handleClick());
