localStorage.count = 1;
localStorage.setItem('user', {});
console.log(localStorage.count + 1, localStorage.getItem('user'), Object.keys(localStorage).sort());
delete localStorage.count;
console.log('count' in localStorage, localStorage.length, localStorage.key(0), localStorage.none, sessionStorage.length);
localStorage.clear();
console.log(JSON.stringify(localStorage));
