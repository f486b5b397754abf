const autorizar = () => new Promise((ok) => setTimeout(ok, 100));
class Carteira {
  saldo = 100;
  #vez = Promise.resolve();
  depositar(valor) {
    const operacao = this.#vez.then(async () => {
      const { saldo } = this;
      await autorizar();
      this.saldo = saldo + valor;
    });
    this.#vez = operacao.catch(() => {});
    return operacao;
  }
}
const carteira = new Carteira();
await Promise.all([carteira.depositar(20), carteira.depositar(30)]);
console.log('saldo final', carteira.saldo);
