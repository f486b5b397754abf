class Oven {
  constructor(hooks) {
    this.hooks = hooks;
  }
  hook(name) {
    return this.hooks[name];
  }
  bake(ms) {
    return new Promise((resolve) => setTimeout(resolve, ms, 'bread'))
      .then(this.hook('glaze'))
      .then(this.hook('serve'), this.hook('burnt'));
  }
}
const oven = new Oven({ serve: (food) => console.log('serving', food) });
oven.bake(200).then(() => console.log('oven off'));
