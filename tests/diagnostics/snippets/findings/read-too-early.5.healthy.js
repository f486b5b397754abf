// @route /api/cep 200 250ms {"rua":"Rua da Aurora"}
let endereco = null;
fetch('/api/cep')
  .then((r) => r.json())
  .then((dados) => { endereco = dados; });
function conferir() {
  if (endereco === null) {
    console.log('aguardando...');
    setTimeout(conferir, 100);
    return;
  }
  console.log('Entregar em:', endereco.rua);
}
conferir();
