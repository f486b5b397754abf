// outcomes: 4
// @until 1000ms
let n = 0;
setInterval(() => n++, 300);
fetch('/a').then(() => console.log(n));
