// @route /slow 200 300ms done
const first = new AbortController();
const either = AbortSignal.any([first.signal, new AbortController().signal]);
const bell = new EventTarget();
bell.addEventListener('ring', () => console.log('ring'), { signal: first.signal });
either.onabort = () => console.log('either', either.reason);
first.signal.addEventListener('abort', (event) => console.log('first', event.isTrusted, either.aborted));
fetch('/slow', { signal: either }).catch((reason) => console.log('fetch', reason));
bell.dispatchEvent(new Event('ring'));
first.abort('enough');
first.abort('again');
bell.dispatchEvent(new Event('ring'));
console.log(AbortSignal.abort().reason.name);

const late = new AbortController();
fetch('/slow', { signal: late.signal }).then((response) => {
  late.abort();
  return response.text();
}).catch((error) => console.log('body', error.name));
