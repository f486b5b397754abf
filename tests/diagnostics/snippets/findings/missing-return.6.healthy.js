// @runtime node
// @file turmas.txt a,b,c
const fs = require('fs').promises;
const gravacoes = [];
fs.readFile('turmas.txt', 'utf8')
  .then((texto) => {
    for (const turma of texto.trim().split(',')) {
      gravacoes.push(fs.writeFile(`${turma}.txt`, 'sem alunos'));
    }
  })
  .then(() => Promise.all(gravacoes))
  .then(({ length }) => console.log(length, 'arquivos gravados'))
  .catch((erro) => console.log(erro.message));
