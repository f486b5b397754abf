// @route /api/alunos/1 200 250ms {"nota":7}
// @route /api/alunos/2 200 250ms {"nota":9}
// @route /api/alunos/3 200 250ms {"nota":8}
async function mediaDaTurma(ids) {
  const notas = [];
  for (const id of ids) {
    const resposta = await fetch(`/api/alunos/${id}`);
    const { nota } = await resposta.json();
    notas.push(nota);
  }
  return notas.reduce((a, b) => a + b) / notas.length;
}
mediaDaTurma([1, 2, 3]).then((media) => console.log('média', media));
