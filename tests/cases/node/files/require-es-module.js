// @runtime node
// @file sum.mjs console.log('sum loads'); export const sum = (a, b) => a + b;
// @file guessed.js export const kind = 'module';
console.log(require('./sum.mjs').sum(1, 2), require('./guessed').kind);
import('./sum.mjs').then(({ sum }) => console.log(sum(3, 4)));
