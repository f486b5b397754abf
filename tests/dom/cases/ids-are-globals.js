// @html <p id="first">1</p><p id="second">2</p><p id="third">3</p>
const second = 'mine';
var third = document.getElementById('third').textContent;
console.log(first.textContent, second, window.second.id, third);
first.id = 'renamed';
console.log(typeof first, renamed.textContent, document.getElementById('first'));
renamed.remove();
console.log('renamed' in window);
