// @runtime node
const { Readable, Transform } = require('node:stream');
const shout = new Transform({ transform: (chunk, _, done) => done(null, `${chunk}!\n`.toUpperCase()) });
Readable.from(['oi', 'tudo bem']).pipe(shout).on('end', () => console.log('end')).pipe(process.stdout);
process.stdin.on('data', (chunk) => console.log('typed', chunk));
console.log('script');
