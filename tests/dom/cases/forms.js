// @html <form id="form"><input name="who" value="Ana" required><label id="label"><input type="checkbox" name="ok"> OK</label>
// @html <input type="radio" name="size" value="s" checked><input type="radio" name="size" value="l" id="large">
// @html <select name="city"><option>Recife</option><option value="ol" selected>Olinda</option></select><button id="send">Send</button></form>
// @at 300ms click #send
const { who, ok, city } = form.elements;
form.addEventListener('submit', (event) => {
  event.preventDefault();
  console.log('submit', event.submitter?.id, Object.fromEntries(new FormData(form)));
});
form.addEventListener('change', ({ target }) => console.log('change', target.name, target.checked));
ok.addEventListener('click', (event) => {
  console.log('ticked in the listener:', ok.checked);
  event.preventDefault();
}, { once: true });
ok.click();
console.log(ok.checked, form.who === who, city.selectedIndex, send.type);
label.click();
large.click();
who.value = '';
send.click();
who.value = 'Bia';
city.value = 'Recife';
form.requestSubmit();
form.reset();
console.log(who.value, who.getAttribute('value'), ok.checked);
