// @runtime node
class Auth {
  constructor() {
    this.loading = null;
  }
  passwords() {
    if (!this.loading) {
      this.loading = new Promise((r) => setTimeout(r, 50, { ana: "sunflower" }));
    }
    return this.loading;
  }
  async login(user, password) {
    const known = await this.passwords();
    return known[user] === password ? "Welcome, " + user : "Wrong password";
  }
}
const auth = new Auth();
auth.login("ana", "tulip").then(console.log);
auth.login("ana", "sunflower").then(console.log);
