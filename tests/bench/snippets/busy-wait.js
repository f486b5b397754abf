const start = Date.now();
while (Date.now() - start < 5000) {}
console.log('done');
