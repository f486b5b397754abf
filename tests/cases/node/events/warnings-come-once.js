// @runtime node
const events = require('node:events');
process.on('warning', (w) => console.log(w.name, w.code, w.count, w.message));
const bell = new events().setMaxListeners(1);
for (let i = 0; i < 4; i++) bell.on('ring', () => {});
for (const delay of [-1, -2, undefined, null, Infinity]) setTimeout(() => {}, delay);
process.emitWarning('mine', { code: 'X1' });
console.log('sync');
