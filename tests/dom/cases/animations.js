// @html <style>@keyframes fade { to { opacity: 0 } } .fading { animation: fade 600ms 2 forwards }</style><p id="p">p</p>
p.onanimationstart = p.onanimationend = (event) => {
  console.log(event.type, event.animationName, event.elapsedTime.toFixed(1), Math.round(getComputedStyle(p).opacity));
};
setTimeout(() => p.classList.add('fading'), 200);
setTimeout(() => console.log('end'), 1800);
