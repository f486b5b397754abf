setTimeout(() => console.log('timer'), 0);
async function count() { let n = 0; while (n < 200000) n = await (n + 1); return n; }
let wake;
count().then(async (n) => {
  console.log(n);
  setTimeout(() => wake('woken'), 10);
  console.log(await new Promise((resolve) => { wake = resolve; }));
});
