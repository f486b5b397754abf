// @runtime node
process.on('uncaughtException', (error, origin) => console.log(origin, error.code ?? error));
const queueBoth = (name) => {
  process.nextTick(() => console.log('tick', name));
  queueMicrotask(() => console.log('microtask', name));
};
const fail = (name) => {
  queueBoth(name);
  throw name;
};
const later = (delay, action) => setTimeout(action, delay);
later(20, () => {
  setImmediate(fail, 'immediate');
  setImmediate(() => console.log('next immediate'));
});
later(80, () => {
  setImmediate(() => {
    process.nextTick(fail, 'tick');
    queueBoth('behind');
  });
  setImmediate(() => console.log('next immediate'));
});
later(140, () => {
  queueMicrotask(() => fail('microtask'));
  queueBoth('behind');
});
later(200, () => {
  const promise = Promise.reject(7);
  process.once('rejectionHandled', (handled) => console.log('handled', handled === promise));
  setImmediate(() => promise.catch(() => console.log('caught late')));
});
later(260, () => {
  const target = new EventTarget();
  target.addEventListener('x', () => fail('listener'));
  target.addEventListener('x', () => console.log('next listener'));
  target.dispatchEvent(new Event('x'));
});
process.on('exit', () => queueBoth('exit'));
fail('main');
