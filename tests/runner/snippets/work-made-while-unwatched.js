// The debugger detaches in each of these loops, and must catch up with what it missed.
let open;
const gate = new Promise((resolve) => (open = resolve));
gate.then(() => console.log('handler'));

async function spin(name, after) {
  await null;
  for (let i = 0; i < 30_000; i++);
  await after();
  console.log(name);
}

function* count() {
  for (let i = 0; i < 30_000; i++) yield i;
}

spin('settles', () => open());
spin('waits', () => new Promise((resolve) => setTimeout(resolve, 5000)));
spin('calls', async () => await gate);
new Promise((resolve) => resolve([...count()].length)).then(console.log);
