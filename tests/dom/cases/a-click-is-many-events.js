// @html <input id="field"><button id="go">Go</button>
// @at 200ms type #field a
// @at 600ms click #go
for (const type of ['focus', 'blur', 'keydown', 'keypress', 'beforeinput', 'input', 'keyup', 'change', 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
  document.addEventListener(type, (event) => event.target.id && console.log(type, event.target.id, event.key ?? ''), true);
}
go.onclick = () => console.log(document.activeElement.id, event.type, event instanceof MouseEvent);
