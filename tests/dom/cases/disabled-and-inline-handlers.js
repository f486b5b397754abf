// @html <button id="once" onclick="greet(this, event)">Once</button><a id="link" href="/away" onclick="return false">Link</a>
// @at 300ms click #once
// @at 600ms click #once
function greet(button, event) {
  console.log(button.id, event.type);
  button.disabled = true;
}
once.addEventListener('click', () => console.log('listener'));
document.body.onclick = (event) => console.log('body', event.target.id, event.defaultPrevented);
link.click();
