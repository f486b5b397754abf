// @html <form id="f"><textarea id="t"></textarea></form>
// @at 300ms type #t Oi 1.
t.onkeydown = (e) => console.log(e.key, e.code, e.keyCode);
t.oninput = (e) => console.log(e.data, e.inputType, t.value);
