// @html <form><input name="who" value="Ana"><button type="button" id="b" onclick="console.log(who.value, type, typeof body, event.type, this.id, outer())">x</button></form>
const outer = () => 'global';
b.click();
