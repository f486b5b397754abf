const conta = { saldo: 50 };
function sacar(valor) {
  return new Promise((resolve, reject) => {
    setTimeout(() => {
      if (valor > conta.saldo) {
        reject(new Error('saldo insuficiente'));
      }
      conta.saldo -= valor;
      resolve(conta.saldo);
    }, 100);
  });
}
sacar(80)
  .then((saldo) => console.log('novo saldo', saldo))
  .catch((erro) => console.log(erro.message, '- saldo:', conta.saldo));
