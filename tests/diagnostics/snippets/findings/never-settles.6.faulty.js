// @runtime node
// @file a.txt primeiro
const fs = require('fs');
function lerTodos(nomes) {
  return new Promise((resolver, rejeitar) => {
    const textos = [];
    for (const nome of nomes) {
      fs.readFile(nome, 'utf8', (erro, texto) => {
        if (erro) return rejeitar(erro);
        textos.push(texto);
        if (textos.length === nomes.length) resolver(textos);
      });
    }
  });
}
async function principal() {
  const planilhas = ['a.txt'].filter((nome) => nome.endsWith('.csv'));
  console.log('lendo', planilhas.length, 'planilhas');
  const textos = await lerTodos(planilhas);
  console.log('pronto', textos);
}
principal();
