document.addEventListener('DOMContentLoaded', () => console.log('document'));
window.addEventListener('DOMContentLoaded', (event) => console.log('window', event.target === document));
Promise.resolve().then(() => console.log('microtask'));
setTimeout(() => {
  console.log(document.readyState);
  document.addEventListener('DOMContentLoaded', () => console.log('too late'));
  window.onload = () => console.log('too late');
}, 300);
