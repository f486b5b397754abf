// outcomes: 2
// @runtime node
const { pbkdf2 } = require('node:crypto');
for (const name of ['a', 'b']) pbkdf2(name, 'salt', 5000, 32, 'sha256', () => console.log(name));
