// @html <p id="clima"></p>
// @route /api/clima 200 200ms {"cidade":"Recife","graus":29}
async function mostrarClima() {
  try {
    const resposta = await fetch('/api/clima');
    const { cidade, graus } = resposta.json();
    document.querySelector('#clima').textContent = `${cidade}: ${graus} graus`;
    console.log(cidade, graus);
  } catch (erro) {
    console.log('falhou', erro.message);
  }
}
mostrarClima();
