document.body.onload = () => console.log('load', document.readyState);
console.log(window.onload === document.body.onload);
window.onpageshow = (event) => console.log('pageshow', event.persisted);
