// @html <form id="f"><input id="u" type="url" value="x"><input id="n" type="number" min="2" max="8" step="2" value="9"><input id="p" pattern="\d+" value="1a"><input id="s" minlength="5" value="ab"><input id="r" required readonly></form>
const flags = (field) => { const on = []; for (const key in field.validity) if (field.validity[key]) on.push(key); return on.sort().join(); };
console.log([u, n, p, s, r].map(flags));
s.setCustomValidity('no');
console.log(s.validationMessage, s.matches(':invalid'), r.willValidate);
f.addEventListener('invalid', (e) => console.log('invalid', e.target.id), true);
console.log(f.checkValidity());
