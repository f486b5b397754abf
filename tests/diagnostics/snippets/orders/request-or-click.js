// outcomes: 2
// @html <button id=b>b</button>
// @at 500ms click #b
let d; fetch('/a').then(() => d = 1); b.onclick = () => console.log('# d', d);
