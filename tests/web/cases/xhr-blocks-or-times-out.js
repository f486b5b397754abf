// @route /slow 200 300ms {"n":1}
// @route /down fail 10ms
setTimeout(() => console.log('timer'), 0);
const sync = new XMLHttpRequest();
sync.onreadystatechange = () => console.log('sync state', sync.readyState);
sync.open('GET', '/slow', false);
const start = Date.now();
sync.send();
console.log(sync.responseText, sync.statusText, Date.now() - start >= 290);
try {
  sync.open('GET', '/down', false);
  sync.onreadystatechange = null;
  sync.send();
} catch (error) {
  console.log(error.name, sync.status);
}
for (const timeout of [100, 900]) {
  const xhr = new XMLHttpRequest();
  xhr.open('GET', '/slow');
  Object.assign(xhr, { timeout, responseType: 'json' });
  xhr.onload = xhr.ontimeout = (event) => console.log(event.type, xhr.response, xhr.readyState === xhr.DONE);
  xhr.send();
}
