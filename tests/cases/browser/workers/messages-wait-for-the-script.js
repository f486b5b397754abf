const code = `
postMessage('starts');
setTimeout(() => postMessage('timer'), 300);
onmessage = ({ data }) => postMessage('got ' + data);
postMessage([typeof window, typeof document, typeof self, typeof setInterval, typeof fetch, self.name].join());`;
const worker = new Worker(URL.createObjectURL(new Blob([code])), { name: 'ana' });
worker.addEventListener('message', ({ data }) => console.log(data));
worker.postMessage(1);
worker.postMessage(2);
console.log('script');
setTimeout(() => console.log('end'), 2500);
