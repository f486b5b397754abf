// @route /a 200 300ms x
const c = new AbortController();
c.signal.onabort = () => {
  console.log('ev');
  queueMicrotask(() => console.log('ev micro'));
};
fetch('/a', { signal: c.signal }).catch((e) => console.log('rejected', e.name));
queueMicrotask(() => console.log('before'));
c.abort();
queueMicrotask(() => console.log('after'));
setTimeout(() => console.log('timer'), 0);
