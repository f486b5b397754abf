let microtasks = 0;
const count = () => ++microtasks < 20 && queueMicrotask(count);
queueMicrotask(count);
const { readable, writable } = new TransformStream({
  transform(chunk, controller) {
    console.log('transform', microtasks);
    controller.enqueue(chunk);
  },
});
writable.getWriter().write('a').then(() => console.log('written', microtasks));
readable.getReader().read().then(({ value }) => console.log(value, microtasks));
