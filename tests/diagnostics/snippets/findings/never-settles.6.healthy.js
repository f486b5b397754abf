// @runtime node
class Canal {
  itens = [];
  leitores = [];
  enviar(valor) {
    const leitor = this.leitores.shift();
    if (leitor) leitor(valor);
    else this.itens.push(valor);
  }
  receber() {
    if (this.itens.length) return Promise.resolve(this.itens.shift());
    return new Promise((entregar) => this.leitores.push(entregar));
  }
}
const canal = new Canal();
(async () => {
  let pedido;
  while ((pedido = await canal.receber()) !== null) console.log('preparando', pedido);
  console.log('cozinha fechada');
})();
setTimeout(() => canal.enviar('pastel'), 100);
setTimeout(() => canal.enviar('tapioca'), 250);
setTimeout(() => canal.enviar(null), 400);
