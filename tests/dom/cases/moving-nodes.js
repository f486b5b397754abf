// @html <ol id="list"><li>a</li><li>b</li><li>c</li></ol><template id="row"><li>t</li></template>
const [a, b, c] = list.children;
const show = () => console.log(list.textContent, list.childNodes.length);
list.insertBefore(c, a); show();
a.after(c, 'x'); show();
list.prepend(b); show();
list.prepend(b); show();
list.replaceChild(a, b); show();
c.replaceWith(b, c); show();
const fragment = document.createDocumentFragment();
fragment.append(a, a.cloneNode(true), a.cloneNode());
list.appendChild(fragment); show();
list.append(row.content.cloneNode(true)); show();
console.log(fragment.childNodes.length, b.nextElementSibling === c, list.contains(list), c.isConnected);
for (const attempt of [() => a.append(list), () => list.removeChild(list), () => list.appendChild('text'), () => list.appendChild(null)]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name);
  }
}
const live = document.getElementsByTagName('li');
while (live.length > 0) live[0].remove();
show();
console.log(typeof live.forEach, Array.isArray(list.childNodes), a instanceof HTMLElement, `${a}`, a.nodeName);
