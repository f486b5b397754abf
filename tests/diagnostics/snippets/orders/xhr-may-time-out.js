// outcomes: 2
const x = new XMLHttpRequest();
x.open('GET','/a');
x.timeout = 500;
x.onload=()=>console.log('load');
x.ontimeout=()=>console.log('timeout');
x.send();
