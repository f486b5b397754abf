// @runtime node
// @file config.json {porta: 3000}
const fs = require('fs');
function carregar(caminho, pronto) {
  try {
    fs.readFile(caminho, 'utf8', (erro, texto) => {
      if (erro) return pronto(erro);
      let config;
      try {
        config = JSON.parse(texto);
      } catch (erroDeSintaxe) {
        return pronto(erroDeSintaxe);
      }
      pronto(null, config);
    });
  } catch (caminhoInvalido) {
    process.nextTick(pronto, caminhoInvalido);
  }
}
carregar('config.json', (erro, config) => console.log('porta', erro ? 8080 : config.porta));
