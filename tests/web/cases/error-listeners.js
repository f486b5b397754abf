addEventListener('error', (event) => {
  console.log('listener', event.error.message);
  queueMicrotask(() => console.log('microtask of the listener'));
});
addEventListener('error', () => console.log('second listener'));
onunhandledrejection = (event) => {
  console.log('rejection', event.reason);
  if (event.reason === 'quiet') event.preventDefault();
};
setTimeout(() => {
  queueMicrotask(() => console.log('microtask of the timer'));
  throw new Error('timer');
}, 0);
setTimeout(() => {
  reportError(new Error('reported'));
  console.log('goes on');
}, 100);
setTimeout(() => ['quiet', 'loud'].forEach((reason) => Promise.reject(reason)), 200);
