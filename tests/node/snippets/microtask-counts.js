// @runtime node
const events = require('events');
const timers = require('timers/promises');
const { callbackify, promisify } = require('util');

// Prints how many microtasks pass between the trigger and the promise's handler.
async function measure(name, start) {
  let count = 0;
  const step = () => ++count < 30 && queueMicrotask(step);
  const report = (outcome) => console.log(name, count, outcome?.name ?? outcome);
  await start(() => queueMicrotask(step)).then(report, report);
  await timers.setImmediate();
}
const now = (make) => (begin) => (begin(), make());
const aborted = (make) => (begin) => {
  const controller = new AbortController();
  setImmediate(() => (begin(), controller.abort()));
  return make({ signal: controller.signal });
};
const emitted = (name, make) => (begin) => {
  const emitter = new events();
  setImmediate(() => (begin(), emitter.emit(name, 1)));
  return make(emitter);
};

(async () => {
  await measure(
    'try',
    now(() => Promise.try((n) => n, 1)),
  );
  await measure(
    'try promise',
    now(() => Promise.try(async () => 2)),
  );
  await measure(
    'fromAsync',
    now(() => Array.fromAsync([1, Promise.resolve(2)])),
  );
  await measure(
    'fromAsync mapped',
    now(() => Array.fromAsync({ length: 2 }, (_, i) => i)),
  );
  await measure(
    'fromAsync generator',
    now(() =>
      Array.fromAsync(
        (async function* () {
          yield 1;
        })(),
      ),
    ),
  );
  await measure(
    'promisify',
    now(() => promisify((done) => done(null, 3))()),
  );
  await measure('callbackify', now(promisify(callbackify(async () => 4))));
  await measure(
    'already aborted',
    now(() => timers.setTimeout(1, 1, { signal: AbortSignal.abort() })),
  );
  await measure(
    'abort timeout',
    aborted((options) => timers.setTimeout(999, 1, options)),
  );
  await measure(
    'abort interval',
    aborted((options) => timers.setInterval(999, 1, options).next()),
  );
  await measure(
    'abort once',
    aborted((options) => events.once(new events(), 'x', options)),
  );
  await measure(
    'once',
    emitted('x', (emitter) => events.once(emitter, 'x')),
  );
  await measure(
    'once error',
    emitted('error', (emitter) => events.once(emitter, 'x')),
  );
  await measure(
    'on',
    emitted('x', (emitter) => events.on(emitter, 'x').next()),
  );
})();
