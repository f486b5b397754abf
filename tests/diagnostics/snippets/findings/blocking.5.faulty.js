// @html <button id="go">Export</button><p id="status"></p>
// @at 100ms click #go
const label = document.querySelector('#status');
function buildSpreadsheet() {
  const end = performance.now() + 800;
  while (performance.now() < end) {}
}
document.querySelector('#go').addEventListener('click', () => {
  label.textContent = 'Exporting...';
  requestAnimationFrame(() => console.log('spinner drawn'));
  buildSpreadsheet();
  label.textContent = 'Done';
});
