// @route /api/cep 200 150ms {"rua":"Rua da Aurora"}
function buscarRua() {
  var rua;
  var xhr = new XMLHttpRequest();
  xhr.open('GET', '/api/cep');
  xhr.onload = function () {
    rua = JSON.parse(xhr.responseText).rua;
  };
  xhr.send();
  return rua;
}
console.log('Entregar em:', buscarRua());
