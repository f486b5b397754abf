// @runtime node
const depois = (ms, valor) => new Promise((ok) => setTimeout(ok, ms, valor));
const etapas = [
  (texto) => depois(50, texto.trim()),
  (texto) => depois(80, texto.toUpperCase()),
  (texto) => depois(30, `<h1>${texto}</h1>`),
];
const pronto = etapas.reduce(async (anterior, etapa) => {
  const texto = await anterior;
  return etapa(texto);
}, Promise.resolve('  bom dia '));
pronto.then((html) => console.log(html));
