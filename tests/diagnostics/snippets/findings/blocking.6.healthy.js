// @runtime node
function montarIndice() {
  const inicio = Date.now();
  while (Date.now() - inicio < 300) {}
  return new Map([['bolo', 12], ['torta', 30]]);
}
const indice = montarIndice();
const inicio = Date.now();
setTimeout(() => {
  console.log('bolo na página', indice.get('bolo'), 'após', Date.now() - inicio, 'ms');
}, 100);
