// @html <button id="doces">Doces</button><button id="sucos">Sucos</button><div id="lista"></div><span id="n"></span>
// @route /menu/doces 200 600ms ["pudim","cocada"]
// @route /menu/sucos 200 100ms ["caju","manga"]
// @at 100ms click #doces
// @at 250ms click #sucos
let ultimo = 0;
let pendentes = 0;
async function abrirAba(aba) {
  const meu = ++ultimo;
  document.getElementById('n').textContent = ++pendentes;
  try {
    const itens = await (await fetch('/menu/' + aba)).json();
    if (meu !== ultimo) return;
    document.getElementById('lista').textContent = itens.join(', ');
    console.log('na tela:', itens.join(', '));
  } finally {
    document.getElementById('n').textContent = --pendentes;
  }
}
for (const aba of ['doces', 'sucos']) {
  document.getElementById(aba).onclick = () => abrirAba(aba);
}
