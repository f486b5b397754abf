async function job(n) {
  await new Promise((wake) => setTimeout(wake, n % 100));
  return n;
}
Promise.all(Array.from({ length: 500 }, (_, n) => job(n))).then((all) => console.log(all.length));
