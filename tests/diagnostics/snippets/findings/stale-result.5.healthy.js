// @html <input id="q"><p id="out"></p>
// @route /search/c 200 500ms ["cat","cow","crab"]
// @route /search/ca 200 100ms ["cat"]
// @at 100ms type #q ca
const out = document.querySelector('#out');
const input = document.querySelector('#q');
const answers = new Map();
function render() {
  out.textContent = answers.get(input.value)?.join(', ') ?? 'searching';
  console.log('showing', out.textContent);
}
input.addEventListener('input', async () => {
  const term = input.value;
  const res = await fetch('/search/' + term);
  answers.set(term, await res.json());
  render();
});
