const { port1, port2 } = new MessageChannel();
onmessage = ({ data, ports }) => ports[0].postMessage(`${data} back`);
port1.onmessage = ({ data }) => {
  console.log(data);
  const [one, two] = [new BroadcastChannel('news'), new BroadcastChannel('news')];
  one.onmessage = () => console.log('never');
  two.onmessage = (event) => console.log(event.data);
  one.postMessage({ all: true });
};
postMessage('hello', '*', [port2]);
