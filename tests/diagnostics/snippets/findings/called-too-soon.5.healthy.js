// @html <input id="q">
// @at 100ms type #q sol
function adiar(funcao, ms) {
  let relogio;
  return (...args) => {
    clearTimeout(relogio);
    relogio = setTimeout(funcao.bind(null, ...args), ms);
  };
}
function buscar(evento) {
  console.log('buscando', evento.target.value);
}
document.querySelector('#q').addEventListener('input', adiar(buscar, 200));
