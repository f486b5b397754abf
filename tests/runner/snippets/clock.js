// Every clock is the virtual one.
const start = new Date();
setTimeout(() => {
  console.log(Date.now() - start, performance.now(), new Date().toISOString());
  console.log(new Intl.DateTimeFormat('pt-BR', { timeStyle: 'medium' }).format());
}, 65_000);
