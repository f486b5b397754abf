let n = 0;
const stream = new ReadableStream(
  {
    start: () => console.log('start'),
    pull(controller) {
      console.log('pull', controller.desiredSize);
      controller.enqueue(++n);
    },
    cancel: (reason) => console.log('cancel', reason),
  },
  new CountQueuingStrategy({ highWaterMark: 3 }),
);
console.log('script');
setTimeout(async () => {
  const reader = stream.getReader();
  console.log(await reader.read());
  console.log(stream.locked);
  await reader.cancel('enough');
  console.log(await reader.read());
}, 10);
