const box = document.createElement('div');
for (const markup of [
  '<b>one<i>two</b>three</i>',
  '<p>a<p>b<div>c</div>',
  '<table>stray<tr><td>x<td>y</table>',
  '<ul><li>a<li>b</ul></p>',
  '&check; &notit; &amp &#x1F600; &nbsp;|',
  '<My-Tag DATA-X=1 data-x=2 hidden>t</MY-TAG>',
  '<section><main><figure>f</section>after',
  '<select><option>a<option selected>b</select>',
  '<svg viewbox="0 0 1 1"><lineargradient/><foreignobject><p>h</p></foreignobject></svg>',
  '<textarea><b>&lt;</textarea><title><i></title>',
  '<a href=x>1<a href=y>2</a>',
  '<td>alone</td><br/><div/>open',
  '<!-- c --><!x>',
  '<template><tr><td>t</td></tr></template>',
  '<pre>\nline</pre>',
]) {
  box.innerHTML = markup;
  console.log(box.innerHTML);
}
const row = document.createElement('tr');
row.innerHTML = '<td>a<th>b';
console.log(row.children.length, row.innerHTML);
const table = document.createElement('table');
table.innerHTML = '<tr><td>1';
table.innerHTML += '<tr><td>2';
console.log(table.innerHTML);
box.innerHTML = '<svg></svg>';
box.firstChild.innerHTML = '<circle/><rect/>';
console.log(box.firstChild.children.length, box.firstChild.lastChild.namespaceURI);
