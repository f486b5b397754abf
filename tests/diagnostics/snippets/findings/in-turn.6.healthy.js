// @route /espelho1/prova 503 250ms {}
// @route /espelho2/prova 500 250ms {}
// @route /espelho3/prova 200 250ms {"titulo":"Prova final"}
async function baixar(espelhos) {
  for (const espelho of espelhos) {
    try {
      const resposta = await fetch(`/${espelho}/prova`);
      if (!resposta.ok) throw new Error('HTTP ' + resposta.status);
      return await resposta.json();
    } catch (erro) {
      console.log(espelho, 'falhou:', erro.message);
    }
  }
  return { titulo: 'indisponível' };
}
baixar(['espelho1', 'espelho2', 'espelho3']).then(({ titulo }) => console.log(titulo));
