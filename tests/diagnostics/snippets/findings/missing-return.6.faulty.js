// @runtime node
// @file notas.txt 7,8,9
const fs = require('fs').promises;
function salvarMedia(texto) {
  const notas = texto.split(',').map(Number);
  const media = notas.reduce((a, b) => a + b) / notas.length;
  fs.writeFile('media.txt', String(media)).then(() => console.log('arquivo gravado'));
}
fs.readFile('notas.txt', 'utf8')
  .then(salvarMedia)
  .then(() => console.log('tudo salvo, pode fechar'))
  .catch((erro) => console.log(erro.message));
