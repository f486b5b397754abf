// @runtime node
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const server = { up: false };
setTimeout(() => { server.up = true; }, 450);
async function waitForServer(limit) {
  const deadline = Date.now() + limit;
  while (Date.now() < deadline) {
    if (server.up) return true;
    await sleep(100);
  }
  return false;
}
waitForServer(2000).then((up) => console.log(up ? 'server is up' : 'gave up'));
