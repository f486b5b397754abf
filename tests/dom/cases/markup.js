// @html <div id="box"></div>
for (const markup of [
  'a < b &amp; c&nbsp;&eacute;&#33;', '<ul><li>1<li>2</ul>', '<INPUT Disabled value=\'"x"\'><br/>after', '<table><tr><td>1<td>2<tr><td>3</table>',
  '<p>one<p>two<!-- note -->', '<b>open', 'stray</i>', '<style>a > b {}</style>', '<video><source src="a">x</video>', ' <i> a </i> <i>b</i> ',
  '<template><p>t</p></template>', '<a href="#"><div>in</div></a>', '<span><div>x</div></span>',
  '<button><div>x</div></button>', '<ul><li>a<ul><li>b</li></ul></li></ul>', '<label>a<input></label>', '<section><h2>x</h2>y</section>',
]) {
  box.innerHTML = markup;
  console.log(box.innerHTML, box.childNodes.length);
}
box.innerHTML = '<p>x</p>';
box.firstChild.insertAdjacentHTML('beforebegin', '<i>1</i>');
box.lastChild.outerHTML = '<u>2</u>3';
box.innerHTML += 4;
console.log(box.outerHTML);
