// @runtime node
class Turnstile {
  busy = false;
  waiting = [];
  enter() {
    if (this.busy) return new Promise((resolve) => this.waiting.push(resolve));
    this.busy = true;
    return Promise.resolve();
  }
  leave() {
    const next = this.waiting.shift();
    if (next) next();
    else this.busy = false;
  }
}
const gate = new Turnstile();
async function visit(name) {
  await gate.enter();
  console.log(name, "is inside");
  setTimeout(() => gate.leave(), 100);
}
visit("Ana");
visit("Bruno");
