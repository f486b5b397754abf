// @html <button id="b">x</button>
// @at 300ms click #b
let p;
b.addEventListener('click', () => {
  p = Promise.reject(new Error('a'));
});
b.addEventListener('click', () => {
  p.catch(() => console.log('caught'));
});
b.addEventListener('click', async () => {
  throw new Error('b');
});
b.addEventListener('click', async (e) => {
  console.log(e.currentTarget.id);
  await 0;
  console.log(e.currentTarget?.id);
  await new Promise((r) => setTimeout(r, 50));
  console.log(e.currentTarget);
});
