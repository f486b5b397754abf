const first = new Image();
first.onerror = () => {
  console.log('error', first.complete, first.naturalWidth, document.readyState);
  const second = new Image();
  second.onload = () => console.log('second', second.naturalWidth);
  second.src = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
};
first.src = '/missing.png';
// @route /missing.png 404 20ms
console.log(first.complete, new Image().complete);
addEventListener('load', () => console.log('window load'));
