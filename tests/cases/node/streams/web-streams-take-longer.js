// @runtime node
let microtasks = 0;
const count = () => ++microtasks < 30 && queueMicrotask(count);
queueMicrotask(count);
let n = 0;
const numbers = new ReadableStream({
  async pull(controller) {
    console.log('pull', microtasks);
    if (++n > 3) controller.close();
    else controller.enqueue(n);
  },
});
(async () => {
  for await (const number of numbers) console.log(number, microtasks);
})();
