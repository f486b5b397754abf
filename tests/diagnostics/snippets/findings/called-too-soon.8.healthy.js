// @runtime node
// @until 1000ms
let beats = 0;
function heartbeat() {
  console.log('beat', ++beats);
  return heartbeat;
}
const interval = (perSecond) => 1000 / perSecond;
const timer = setInterval(heartbeat(), interval(5));
const describe = (n) => `stopped, limit was ${n}ms`;
setTimeout((message) => {
  clearInterval(timer);
  console.log(message);
}, 700, describe(700));
