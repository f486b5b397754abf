// @runtime node
function sleep(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
const start = Date.now();
setTimeout(() => console.log("Alarm after", Date.now() - start, "ms"), 100);
console.log("Taking a nap");
sleep(600);
console.log("Awake");
