// @html <svg id="s"><circle id="c"></circle></svg>
const rect = document.createElementNS('http://www.w3.org/2000/svg', 'rect');
console.log(rect.tagName, rect instanceof SVGElement, rect instanceof HTMLElement, c.namespaceURI, document.body.namespaceURI);
const other = document.implementation.createHTMLDocument('Hi');
other.body.innerHTML = '<p id="x">1</p>';
console.log(other.title, other.getElementById('x').textContent, document.getElementById('c') === c, typeof x);
