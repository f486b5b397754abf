// @runtime node
// @file a.txt hello
// @file b.txt draft
const { readFile } = require('fs/promises');
const names = ['a.txt', 'b.txt'];
const allSigned = names.every(async function (name) {
  const text = await readFile(name, 'utf8').catch(() => '');
  return text.includes('signed');
});
if (allSigned) console.log('all contracts are signed');
else console.log('some signature is missing');
