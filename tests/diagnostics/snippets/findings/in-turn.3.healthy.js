// @runtime node
class Trip {
  pause(ms) {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }
  async announce() {
    console.log("Doors are closing");
    await this.pause(500);
    console.log("Fasten your seat belts");
    await this.pause(600);
    console.log("Taking off");
  }
}
new Trip().announce().then(() => console.log("Have a good trip"));
