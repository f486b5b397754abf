// @html <form id="f" name="order"><input name="action" value="a"><input name="id" value="7"><input type="radio" name="size" value="s"><input type="radio" name="size" value="m"><select name="x" multiple><option selected>1</option><option>2</option><option selected>3</option></select></form>
console.log(f.action.value, f.id.value, f.length, f[0].name, order === f, document.forms.order === f);
console.log(f.size.length, JSON.stringify(f.size.value));
f.size.value = 'm';
console.log(f.size[1].checked, f.elements.namedItem('size').value);
f.x.options[1].selected = true;
console.log([...f.x.selectedOptions].map((o) => o.index), new FormData(f).getAll('x'), f.x.type);
