// @runtime node
class Trip {
  quote(price, ms) {
    return new Promise((resolve) => setTimeout(() => resolve(price), ms));
  }
  async budget() {
    const costs = {
      flight: await this.quote(900, 500),
      hotel: await this.quote(400, 600),
    };
    return costs.flight + costs.hotel;
  }
}
new Trip().budget().then((total) => console.log("The trip costs", total));
