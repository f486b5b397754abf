// @html <button id="t0">A</button><button id="t1">B</button><button id="t2">C</button>
// @at 100ms click #t0
// @at 200ms click #t1
var titles = ['Home', 'Shop', 'About'];
for (var i = 0; i < titles.length; i++) {
  (function (i) {
    document.getElementById('t' + i).onclick = function () {
      console.log('opening', titles[i]);
    };
  })(i);
}
console.log(i, 'tabs ready');
