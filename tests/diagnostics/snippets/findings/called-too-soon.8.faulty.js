// @runtime node
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve(), ms));
}
async function countdown(from) {
  while (from > 0) {
    console.log(from--);
    await pause(1000);
  }
  console.log('liftoff');
}
countdown(3);
