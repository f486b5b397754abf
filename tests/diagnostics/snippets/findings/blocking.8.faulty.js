// @html <input id="password"><p id="meter"></p>
// @at 100ms type #password abcd
class StrengthMeter {
  score(text) {
    const started = performance.now();
    do {} while (performance.now() - started < 250);
    return text.length * 10;
  }
}
const meter = new StrengthMeter();
document.querySelector('#password').addEventListener('input', (event) => {
  const score = meter.score(event.target.value);
  document.querySelector('#meter').textContent = score + '%';
  console.log('strength', score);
});
