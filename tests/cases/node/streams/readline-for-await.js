// @runtime node
const fs = require('node:fs');
const readline = require('node:readline');
fs.writeFileSync('people.csv', 'name,age\r\nAna,31\r\nBeto,27\r\n\r\nCau,40');
async function main() {
  const lines = readline.createInterface({ input: fs.createReadStream('people.csv'), crlfDelay: Infinity });
  let count = 0;
  for await (const line of lines) console.log(++count, line.split(','));
  console.log('done');
}
main();
