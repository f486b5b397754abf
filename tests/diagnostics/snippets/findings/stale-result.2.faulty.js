// @html <button id="home">Home</button><button id="about">About</button><div id="page"></div>
// @route /pages/home 200 600ms Welcome home
// @route /pages/about 200 100ms About us
// @at 100ms click #home
// @at 250ms click #about
function openPage(name) {
  fetch("/pages/" + name)
    .then((res) => res.text())
    .then((html) => {
      document.getElementById("page").innerHTML = html;
      console.log("page shows:", html);
    });
}
document.getElementById("home").onclick = () => openPage("home");
document.getElementById("about").onclick = () => openPage("about");
