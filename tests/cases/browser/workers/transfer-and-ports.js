const code = `onmessage = ({ data, ports: [port] }) => {
  port.onmessage = (event) => port.postMessage([event.data, new Uint8Array(data.buffer)[1], data.map.get(1) === data, data.when.getTime()]);
};`;
const worker = new Worker(URL.createObjectURL(new Blob([code])));
const { port1, port2 } = new MessageChannel();
const { buffer } = new Uint8Array([5, 6]);
const parcel = { buffer, map: new Map(), when: new Date(7) };
parcel.map.set(1, parcel);
port1.postMessage('early');
worker.postMessage(parcel, [buffer, port2]);
console.log('left here:', buffer.byteLength);
port1.onmessage = ({ data }) => console.log(data);
try {
  worker.postMessage(() => {});
} catch (error) {
  console.log(error.name);
}
setTimeout(() => console.log('end'), 2500);
