// @runtime node
function dormir(ms) {
  const inicio = Date.now();
  while (Date.now() - inicio < ms) {}
}
const inicio = Date.now();
setTimeout(() => console.log('alarme de 100 ms tocou em', Date.now() - inicio), 100);
console.log('assando o bolo');
dormir(700);
console.log('bolo pronto');
