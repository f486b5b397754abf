let n = 0;
const source = new ReadableStream({
  pull(controller) {
    console.log('pull');
    if (++n > 2) controller.close();
    else controller.enqueue(n);
  },
});
source.pipeTo(new WritableStream({ write: (chunk) => console.log('write', chunk) }));
