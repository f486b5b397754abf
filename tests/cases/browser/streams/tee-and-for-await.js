const clock = new ReadableStream({
  start(controller) {
    let n = 0;
    const timer = setInterval(() => {
      controller.enqueue(`tick ${++n}`);
      if (n < 3) return;
      clearInterval(timer);
      controller.close();
    }, 20);
  },
});
async function print(name, stream) {
  for await (const chunk of stream) console.log(name, chunk);
  console.log(name, 'done');
}
const [left, right] = clock.tee();
print('left', left);
print('right', right);
