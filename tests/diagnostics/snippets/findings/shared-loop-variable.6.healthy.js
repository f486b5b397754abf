const fila = ['Ana', 'Bruno', 'Carla'];
let pessoa;
while (fila.length > 0) {
  pessoa = fila.shift();
  await new Promise((seguir) => {
    setTimeout(() => {
      console.log('Chamando', pessoa);
      seguir();
    }, 200);
  });
}
console.log('fila vazia');
