// @html <form id="f"><input id="i" name="a" value="1"><template id="t"><p>x</p></template></form>
// @route /x 200 20ms [1]
for (const key of ['set', 'has', 'value', 'checked', 'stopped', 'removed', 'content', 'wrapper', 'isHandler', 'box', 'source', 'label', 'namespace'])
  Object.prototype[key] = function () { return key; };
Object.defineProperty(Object.prototype, 'parent', { __proto__: null, get() { return 'mine'; } });
f.addEventListener('click', (event) => console.log('click', event.target.id));
i.click();
console.log(i.value, i.checked, f.children.length, t.innerHTML, {}.box(), {}.parent);
i.classList.add('on');
i.dataset.n = 2;
console.log(i.outerHTML);
const xhr = new XMLHttpRequest();
xhr.open('GET', '/x');
xhr.onload = () => console.log(xhr.responseText);
xhr.send();
