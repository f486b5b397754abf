// outcomes: 2
// @route /a 200 900ms
const x = new XMLHttpRequest();
x.open('GET','/a');
x.timeout = 500;
x.onload=()=>console.log('load');
x.ontimeout=()=>console.log('timeout');
x.send();
