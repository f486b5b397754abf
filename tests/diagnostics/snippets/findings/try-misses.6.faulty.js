// @runtime node
// @file config.json {porta: 3000}
const fs = require('fs');
function carregar() {
  try {
    fs.readFile('config.json', 'utf8', (erro, texto) => {
      if (erro) throw erro;
      const { porta } = JSON.parse(texto);
      console.log('porta', porta);
    });
  } catch (erro) {
    console.log('configuração inválida, usando a porta 8080');
  }
}
carregar();
