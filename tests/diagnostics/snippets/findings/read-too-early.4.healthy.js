// @html <button id="roll">Roll</button><p id="out"></p>
// @at 100ms click #roll
const out = document.getElementById("out");
document.getElementById("roll").addEventListener("click", function () {
  var face = null;
  setTimeout(function () {
    face = 4;
  }, 250);
  var poll = setInterval(function () {
    if (face === null) return;
    clearInterval(poll);
    out.textContent = "You rolled " + face;
    console.log(out.textContent);
  }, 100);
});
