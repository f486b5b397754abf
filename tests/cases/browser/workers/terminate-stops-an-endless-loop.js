const code = `postMessage('starts'); const end = Date.now() + 60000;
try { while (Date.now() < end); } finally { postMessage('never'); }`;
const worker = new Worker(URL.createObjectURL(new Blob([code])));
worker.onmessage = ({ data }) => {
  console.log(data);
  setTimeout(() => {
    worker.terminate();
    worker.postMessage('lost');
    console.log('terminated');
  }, 200);
};
setTimeout(() => console.log('end'), 2500);
