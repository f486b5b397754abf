// @route /a 200 100ms x
const x = new XMLHttpRequest();
for (const t of ['readystatechange', 'progress', 'load', 'loadend'])
  x.addEventListener(t, (e) => {
    console.log(t, x.readyState, e.loaded);
    queueMicrotask(() => console.log('micro', t));
  });
x.open('GET', '/a');
x.send();
x.addEventListener('load', () => console.log(x.getResponseHeader('Content-Type'), x.statusText));
