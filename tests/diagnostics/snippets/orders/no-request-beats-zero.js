// outcomes: 1
fetch('/a').then(() => console.log('f'));
setTimeout(() => console.log('t'));
