// @runtime node
let sum = 0;
for (let i = 0; i < 30000; i++) sum += await i;
console.log(sum);
await new Promise((resolve) => setTimeout(resolve, 5));
console.log('end');
