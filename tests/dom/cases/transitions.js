// @html <style>.box { transition: opacity .2s, transform 400ms 100ms } .away { opacity: 0; transform: translateX(50px) }</style>
// @html <div id="a" class="box">a</div><div id="b" class="box">b</div><div id="c" class="box">c</div>
for (const type of ['transitionend', 'transitioncancel']) {
  document.addEventListener(type, (event) => console.log(type, event.target.id, event.propertyName));
}
function add(id, flush) {
  const box = Object.assign(document.createElement('div'), { id, className: 'box', textContent: id });
  document.body.append(box);
  if (flush) box.offsetWidth;
  box.style.opacity = 0;
}
setTimeout(() => {
  a.classList.add('away');
  console.log('not yet:', getComputedStyle(a).opacity);
  b.classList.add('away');
  b.classList.remove('away');
}, 200);
setTimeout(() => {
  console.log(getComputedStyle(a).transform);
  add('unflushed', false);
}, 1400);
setTimeout(() => add('flushed', true), 1600);
setTimeout(() => (c.style.transform = 'scale(2)'), 2300);
setTimeout(() => (c.hidden = true), 2550);
setTimeout(() => console.log('end'), 3000);
