// @html <p id="p"></p><pre id="pre"></pre>
p.innerText = 'a\nb';
console.log(p.innerHTML, p.childNodes.length, p.textContent);
p.innerText += ' c  d \n e';
pre.innerText += ' x  y\n';
pre.innerText += 'z';
console.log(JSON.stringify([p.innerText, pre.innerText]), p.childNodes.length);
