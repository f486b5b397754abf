const autorizar = () => new Promise((ok) => setTimeout(ok, 100));
class Carteira {
  saldo = 100;
  async depositar(valor) {
    const { saldo } = this;
    await autorizar();
    this.saldo = saldo + valor;
  }
}
const carteira = new Carteira();
await Promise.all([carteira.depositar(20), carteira.depositar(30)]);
console.log('saldo final', carteira.saldo);
