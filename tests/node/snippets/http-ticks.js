// @runtime node
const http = require('http');

// Counts ticks, so that each event shows how many came before it.
let ticks = 0;
function countTicks() {
  ticks = 0;
  const step = () => ++ticks < 8 && process.nextTick(step);
  process.nextTick(step);
}
const report = (name) => () => console.log(name, ticks);

const server = http.createServer((request, response) => response.end('x'));
countTicks();
server.listen(0, '127.0.0.1', report('listening'));
server.on('listening', () => {
  http.get({ host: '127.0.0.1', port: server.address().port }, (response) => {
    setTimeout(() => {
      countTicks();
      response.on('data', report('data')).on('end', report('end'));
      setTimeout(() => {
        server.close(() => console.log('closed'));
        console.log(server.listening);
      }, 50);
    }, 50);
  });
});
