// @runtime node
class Auth {
  constructor() {
    this.passwords = { ana: "sunflower" };
  }
  async check(user, password) {
    await new Promise((r) => setTimeout(r, 50));
    return this.passwords[user] === password;
  }
  async login(user, password) {
    if (this.check(user, password)) {
      return "Welcome, " + user;
    }
    return "Wrong password";
  }
}
new Auth().login("ana", "tulip").then(console.log);
