const image = new Image();
image.onload = () => console.log('never');
image.onerror = (event) => console.log(event.type, event.target === image);
// @route /gone.png 404 50ms
image.src = '/gone.png';
console.log('asked');
