// @runtime node
// @stdin Ana
// @stdin 31
// @stdin quit
// @stdin never read
const readline = require('node:readline/promises');
(async () => {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
  const name = await terminal.question('Name? ');
  const age = await terminal.question('Age? ');
  console.log(name, Number(age) + 1);
  terminal.on('line', (line) => line === 'quit' && terminal.close());
  terminal.on('close', () => console.log('bye'));
})();
