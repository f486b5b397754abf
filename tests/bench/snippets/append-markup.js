// @html <ul id="list"></ul>
for (let i = 0; i < 1000; i++) list.innerHTML += `<li>Item ${i}</li>`;
console.log(list.children.length);
