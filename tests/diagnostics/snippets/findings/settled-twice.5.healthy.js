// @route /api/saldo 200 100ms {"saldo":50}
function comPrazo(promessa, ms) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('demorou demais')), ms);
    promessa.then(resolve, reject);
  });
}
comPrazo(fetch('/api/saldo'), 500)
  .then((resposta) => resposta.json())
  .then(({ saldo }) => console.log('saldo', saldo))
  .catch((erro) => console.log(erro.message));
