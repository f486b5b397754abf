const code = `onmessage = ({ data }) => {
  if (data === 'bad') throw new RangeError('no good');
  postMessage('still alive');
};`;
const worker = new Worker(URL.createObjectURL(new Blob([code])));
worker.onerror = (event) => {
  event.preventDefault();
  console.log(event.constructor.name, event.message.includes('no good'), event.lineno);
  worker.postMessage('fine');
};
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage('bad');
setTimeout(() => console.log('end'), 2500);
