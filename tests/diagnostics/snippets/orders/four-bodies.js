// outcomes: 24
for (const n of [1,2,3,4]) fetch('/u/'+n).then(r => r.json()).then(() => console.log(n));
