const source = new ReadableStream({
  start(controller) {
    controller.enqueue('fine');
    setTimeout(() => controller.error(new Error('line cut')), 20);
  },
});
const sink = new WritableStream({
  write: (chunk) => console.log(chunk),
  abort: (reason) => console.log('abort', reason.message),
});
source.pipeTo(sink).catch((error) => console.log('failed', error.message));
const encoder = new TextEncoder();
const body = new ReadableStream({
  pull(controller) {
    controller.enqueue(encoder.encode('{"ok":true}'));
    controller.close();
  },
});
setTimeout(() => new Response(body).json().then(console.log), 60);
