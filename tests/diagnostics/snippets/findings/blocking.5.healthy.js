// @html <button id="help">Help</button><p id="status"></p>
// @at 150ms click #help
const label = document.querySelector('#status');
document.querySelector('#help').addEventListener('click', () => console.log('help opened'));
function buildRow() {
  const end = performance.now() + 2;
  while (performance.now() < end) {}
}
let row = 0;
function slice() {
  const started = performance.now();
  while (row < 200 && performance.now() - started < 8) {
    buildRow();
    row++;
  }
  label.textContent = `${row} of 200`;
  if (row < 200) setTimeout(slice, 0);
  else console.log('done');
}
slice();
