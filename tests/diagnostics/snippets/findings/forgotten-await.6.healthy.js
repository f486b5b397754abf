// @route /api/clima 200 200ms {"cidade":"Recife","graus":29}
// @route /api/visita 200 500ms {}
async function registrarVisita() {
  try {
    await fetch('/api/visita', { method: 'POST' });
  } catch {
    console.log('sem estatísticas');
  }
}
async function abrir() {
  void registrarVisita();
  const dados = { clima: fetch('/api/clima').then((r) => r.json()) };
  console.log('desenhando o esqueleto');
  const { clima } = dados;
  const { cidade, graus } = await clima;
  console.log(`${cidade}: ${graus} graus`);
}
abrir();
