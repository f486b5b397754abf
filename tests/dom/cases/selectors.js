// @html <main><ul id="list" lang="pt-BR"><li id="a" class="x y">A</li><li id="b" data-k="one two">B</li><li id="c" class="x"><b id="d"></b></li></ul>
// @html <input id="e" type="checkbox" checked><button id="f" disabled>F</button></main>
for (const selector of [
  'ul > li.x', 'LI:not(.x, #c)', '#a + li', '#a ~ *', 'li:nth-child(odd)', 'li:nth-last-child(-n+2)', '[data-k~=two]',
  '[lang|="pt"]', '[data-k^="ONE" i]', 'main :empty', 'li:has(> b)', ':checked, :disabled', 'li:first-child,li:last-of-type',
  'main b:only-child', '.x.y', 'li:is(#b)', '#1', 'li >', ':nope', '',
]) {
  try {
    console.log(selector, '→', [...document.querySelectorAll(selector)].map((it) => it.id).join(''));
  } catch (error) {
    console.log(selector, '→', error.name);
  }
}
console.log(d.closest('ul').id, d.matches('main b'), list.querySelectorAll(':scope > li').length, list.querySelector('main li').id);
