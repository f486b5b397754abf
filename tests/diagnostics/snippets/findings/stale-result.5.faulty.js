// @html <input id="q"><p id="out"></p>
// @route /search/c 200 500ms ["cat","cow","crab"]
// @route /search/ca 200 100ms ["cat"]
// @at 100ms type #q ca
const out = document.querySelector('#out');
document.querySelector('#q').addEventListener('input', async ({ target }) => {
  const res = await fetch('/search/' + target.value);
  const words = await res.json();
  out.textContent = words.join(', ');
  console.log('showing', out.textContent);
});
