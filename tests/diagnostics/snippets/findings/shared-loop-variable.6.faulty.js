const fila = ['Ana', 'Bruno', 'Carla'];
let senha = 0;
let pessoa;
while (fila.length > 0) {
  pessoa = fila.shift();
  senha++;
  setTimeout(() => {
    console.log('Chamando', pessoa);
  }, senha * 200);
}
