// @html <button id="next">Next</button><p id="status"></p>
// @at 100ms click #next
// @at 400ms click #next
const button = document.querySelector("#next");
function nextClick() {
  return new Promise((resolve) => {
    button.addEventListener("click", resolve, { once: true });
  });
}
async function slideshow() {
  for (const slide of ["Welcome", "Agenda", "Thanks"]) {
    document.querySelector("#status").textContent = slide;
    console.log(slide);
    await nextClick();
  }
  console.log("The end");
}
slideshow();
