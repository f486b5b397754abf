// @html <select id="state"></select>
state.add(new Option('Bahia', 'BA'));
state.add(new Option('Acre'), 0);
window.scrollTo(0, 0);
console.log(state.innerHTML, state.options[1] instanceof HTMLOptionElement, pageYOffset);
