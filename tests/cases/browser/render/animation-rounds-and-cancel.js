// @html <style>@keyframes p { to { opacity: 0 } } .go { animation: p 400ms infinite }</style><p id="p">x</p>
p.onanimationiteration = (e) => { console.log('round', e.elapsedTime.toFixed(1)); if (e.elapsedTime > 0.5) p.className = ''; };
p.addEventListener('animationcancel', () => console.log('cancel'));
p.className = 'go';
setTimeout(() => console.log('end'), 1800);
