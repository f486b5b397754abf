// @runtime node
// @stdin one
// @stdin two
(async () => {
  for await (const piece of process.stdin.setEncoding('utf8')) console.log([piece]);
  console.log('no more');
})();
