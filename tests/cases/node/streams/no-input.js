// @runtime node
const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
rl.question('Name? ', (name) => console.log('hello', name));
rl.on('close', () => console.log('bye'));
process.stdin.on('end', () => console.log('end'));
console.log(JSON.stringify(require('fs').readFileSync(0, 'utf8')));
