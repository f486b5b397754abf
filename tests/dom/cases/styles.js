// @html <style>:root { --brand: teal } .card { color: var(--brand); font-size: 2em } #box { opacity: .5 } div { opacity: 1 } .off { display: none !important }</style>
// @html <div id="box" class="card" style="display:block;WIDTH : 10px"><span id="inner">a  b</span><p>c<br>d</p><i hidden>e</i></div>
const { style } = box;
style.width = 100;
style.height = 0;
style.backgroundColor = '#f00';
style.color = 'not a colour';
style.setProperty('--gap', '4px');
console.log(style.cssText, '|', style.width, '|', style.margin, '|', style['background-color']);
const computed = getComputedStyle(inner);
console.log(computed.color, computed.fontSize, computed.display, getComputedStyle(box).opacity, JSON.stringify(box.innerText));
console.log(box.offsetWidth);
box.classList.add('off');
console.log(getComputedStyle(box).display, box.offsetWidth, [...box.classList], box.classList.replace('off', 'on'), `${box.classList}`);
style.cssText = '';
box.dataset.longName = 1;
box.setAttribute('data-other', 'x');
delete box.dataset.other;
console.log(box.getAttribute('style'), { ...box.dataset }, box.getAttributeNames());
