// @route /slow 200 700ms hi
const xhr = new XMLHttpRequest();
xhr.open('GET', '/slow');
xhr.timeout = 400;
xhr.onloadend = () => console.log(xhr.status, xhr.timeout);
xhr.send();
setTimeout(() => { xhr.timeout = 0; }, 50);
const sync = new XMLHttpRequest();
sync.open('GET', '/slow', false);
try { sync.timeout = 5; } catch (error) { console.log(error.name); }
