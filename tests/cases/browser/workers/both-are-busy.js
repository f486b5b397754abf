const code = `onmessage = () => {
  for (const n of [1, 2]) { const end = Date.now() + 100; while (Date.now() < end); postMessage(n); }
};
postMessage('ready');`;
const worker = new Worker(URL.createObjectURL(new Blob([code])));
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data !== 'ready') return;
  worker.postMessage('go');
  const end = Date.now() + 800;
  while (Date.now() < end);
  console.log('the page is free again');
  Promise.resolve().then(() => console.log('microtask'));
};
setTimeout(() => console.log('end'), 3000);
