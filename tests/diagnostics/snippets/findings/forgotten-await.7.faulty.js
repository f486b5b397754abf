// @runtime node
// @file prices.json {"tea":4,"cake":7}
const { readFile } = require('fs/promises');
async function priceOf(item) {
  const table = JSON.parse(await readFile('prices.json', 'utf8'));
  return table[item];
}
async function checkout(items) {
  let total = 0;
  for (const item of items) {
    total += priceOf(item) * 1.1;
  }
  console.log('total:', total.toFixed(2));
}
checkout(['tea', 'cake']);
