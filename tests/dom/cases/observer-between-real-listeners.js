// @html <div id="outer" style="padding: 20px"><div id="inner">in</div></div>
// @at 300ms click #inner
new MutationObserver(() => console.log('mutated')).observe(outer, { attributes: true });
function listener(event) {
  console.log('click', this.id, event.isTrusted);
  setTimeout(() => console.log('timer'), 0);
  Promise.resolve().then(() => console.log('promise'));
  outer.dataset.by = this.id;
}
inner.addEventListener('click', listener);
outer.addEventListener('click', listener);
inner.click();
