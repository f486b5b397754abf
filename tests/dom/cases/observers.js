// @html <div id="box" title="old"><p id="p">text</p></div>
const describe = (record) => [record.type, record.target.nodeName, record.oldValue, record.addedNodes.length, record.removedNodes.length].join(':');
const early = new MutationObserver((records, observer) => {
  console.log('early', records.map(describe), observer === early);
  Promise.resolve().then(() => console.log('microtask of early'));
});
const late = new MutationObserver((records) => {
  console.log('late', records.map(describe));
  if (box.title === 'new') box.title = 'newer';
});
late.observe(box, { attributeFilter: ['title'], attributeOldValue: true });
early.observe(box, { childList: true, subtree: true, characterDataOldValue: true });
box.lang = 'pt';
const paragraph = p;
paragraph.firstChild.data = 'changed';
box.title = 'new';
box.innerHTML = '<i></i><b></b>';
paragraph.append('still seen');
box.append(box.firstChild);
setTimeout(() => paragraph.append('no longer seen'), 0);
try {
  early.observe(box, {});
} catch (error) {
  console.log(error.name);
}
