// outcomes: 2
// @html <p id="out">ready</p>
const out = document.getElementById('out');
fetch('/a').then(() => (out.style.color = 'red'));
fetch('/b').then(() => (out.style.color = 'blue'));
