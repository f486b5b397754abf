// @html <a id="a" href="#a">a</a><a id="no" href="#no" onclick="return false">no</a>
window.onhashchange = (e) => console.log(e.oldURL.split('#')[1], '->', e.newURL.split('#')[1]);
setTimeout(() => { a.click(); no.click(); }, 100);
setTimeout(() => a.click(), 200);
setTimeout(() => { location.href = '#b'; }, 300);
setTimeout(() => location.assign('#c'), 500);
