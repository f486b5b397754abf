window.onhashchange = (event) => console.log(event.type, location.hash);
location.hash = 'about';
location.hash = '#about';
Promise.resolve().then(() => console.log('microtask'));
console.log('script');
