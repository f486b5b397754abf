// @html <p id="p">x</p>
if (typeof ResizeObserver !== 'undefined') new ResizeObserver(() => {});
const Observer = window.IntersectionObserver;
if (Observer) new Observer(() => {});
if (p.animate) p.animate([], 1);
if ('vibrate' in navigator) navigator.vibrate(0);
window.matchMedia?.('print');
if (history.replaceState) history.replaceState(null, '');
console.log('the rest');
