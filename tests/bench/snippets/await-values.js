async function main() {
  let t = 0;
  for (let i = 0; i < 10000; i++) {
    t += await i;
  }
  console.log(t);
}
main();
