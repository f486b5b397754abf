// @route /api/player 200 250ms {"nick":"zeca"}
class Player {
  constructor() {
    this.nick = null;
    this.load();
  }
  async load() {
    const res = await fetch("/api/player");
    const data = await res.json();
    this.nick = data.nick;
  }
  greet() {
    console.log("Good luck, " + this.nick);
  }
}
const player = new Player();
player.greet();
