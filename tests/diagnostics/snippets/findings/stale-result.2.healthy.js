// @html <button id="home">Home</button><button id="about">About</button><div id="page"></div>
// @route /pages/home 200 600ms Welcome home
// @route /pages/about 200 100ms About us
// @at 100ms click #home
// @at 250ms click #about
let controller;
function openPage(name) {
  if (controller) controller.abort();
  controller = new AbortController();
  fetch("/pages/" + name, { signal: controller.signal })
    .then((res) => res.text())
    .then((html) => {
      document.getElementById("page").innerHTML = html;
      console.log("page shows:", html);
    })
    .catch((err) => console.log(name, "stopped:", err.name));
}
document.getElementById("home").onclick = () => openPage("home");
document.getElementById("about").onclick = () => openPage("about");
