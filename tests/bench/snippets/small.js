console.log('first');
setTimeout(() => console.log('fourth'), 0);
Promise.resolve().then(() => console.log('third'));
console.log('second');
