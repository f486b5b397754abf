// @html <div id="d"></div>
d.innerHTML += '<b>1</b>a';
d.innerHTML += 'b<i>2</i>';
d.innerHTML += '<input>';
console.log(d.innerHTML, d.childNodes.length);
const bold = d.firstChild;
d.lastChild.value = 'typed';
d.innerHTML += '<u>3';
console.log(bold.isConnected, d.querySelector('input').value === '', d.innerHTML);
d.innerHTML += '<br>';
new MutationObserver(([r]) => console.log(r.removedNodes.length, r.addedNodes.length)).observe(d, { childList: true });
d.innerHTML += '<br>';
