const URL = '/mine';
class Headers {}
var name = 7;
var Worker = 'mine';
function open() { return 'mine'; }
const history = [];
const status = 200;
console.log(URL, new Headers(), name, Worker, open(), history, status);
console.log(window === globalThis, self === this, `${window}`, (function () { return this; })() === window);
new AbortController().abort();
