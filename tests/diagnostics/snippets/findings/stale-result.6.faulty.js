// @html <button id="doces">Doces</button><button id="sucos">Sucos</button><div id="lista"></div>
// @route /menu/doces 200 600ms pudim, cocada
// @route /menu/sucos 200 100ms caju, manga
// @at 100ms click #doces
// @at 250ms click #sucos
function abrirAba(aba) {
  const xhr = new XMLHttpRequest();
  xhr.open('GET', '/menu/' + aba);
  xhr.onload = () => {
    document.getElementById('lista').innerHTML = xhr.responseText;
    console.log('na tela:', xhr.responseText);
  };
  xhr.send();
}
for (const aba of ['doces', 'sucos']) {
  document.getElementById(aba).onclick = () => abrirAba(aba);
}
