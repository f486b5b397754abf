// @runtime node
function warmUp(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
console.log("Warming up");
warmUp(300);
const start = Date.now();
setTimeout(() => console.log("Alarm after", Date.now() - start, "ms"), 100);
console.log("Alarm is set");
