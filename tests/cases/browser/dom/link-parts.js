// @html <a id="l" href="docs/a.html?x=1#top">a</a><a id="none">b</a><img id="i"><form id="f" action="/send"></form>
console.log(l.pathname, l.search, l.hash, l.getAttribute('href'), l.origin === location.origin);
l.hash = 'end';
console.log(`${l}`.endsWith('?x=1#end'), none.href, none.pathname, i.src, f.action.startsWith('http'));
