// @html <button id="roll">Roll</button><p id="out"></p>
// @at 100ms click #roll
const out = document.getElementById("out");
document.getElementById("roll").addEventListener("click", function () {
  var face = 0;
  setTimeout(function () {
    face = 4;
  }, 300);
  setTimeout(function () {
    out.textContent = "You rolled " + face;
    console.log(out.textContent);
  }, 100);
});
