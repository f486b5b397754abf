const source = new ReadableStream({
  start(controller) {
    for (const word of ['um', 'dois', 'três']) controller.enqueue(word);
    controller.close();
  },
});
const upper = new TransformStream({
  transform: (word, controller) => controller.enqueue(word.toUpperCase()),
  flush: (controller) => controller.enqueue('FIM'),
});
source
  .pipeThrough(upper)
  .pipeTo(new WritableStream({ write: (word) => console.log(word), close: () => console.log('close') }))
  .then(() => console.log('piped'));
console.log('script');
