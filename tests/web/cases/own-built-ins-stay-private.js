// @html <ul></ul>
// @route /a 200 10ms {"id":1}
class Map {}
class Set {}
class Proxy {}
function Promise() {}
Array.prototype.map = function () { return 'my map'; };
Array.prototype.push = function () { console.log('my push'); };
Function.prototype.call = function () { return 'my call'; };
JSON.stringify = () => 'my JSON';
const list = document.querySelector('ul');
list.innerHTML = '<li>a</li><li>b</li>';
list.classList.add('full');
console.log(list.children.length, list.className, structuredClone({ a: [1] }));
console.log([1].map(String), String.call(), JSON.stringify(1));
[].push(1);
const odd = [];
odd.map = 'own';
console.log(odd.map, [].map());
fetch('/a').then((response) => response.json()).then(console.log);
