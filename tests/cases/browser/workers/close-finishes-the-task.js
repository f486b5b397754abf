const code = `onmessage = ({ data }) => {
  setTimeout(() => postMessage('timer'));
  close();
  Promise.resolve().then(() => postMessage('microtask'));
  postMessage('after close ' + data);
};`;
const worker = new Worker('data:text/javascript,' + encodeURIComponent(code));
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage(1);
worker.postMessage(2);
setTimeout(() => console.log('end'), 2500);
