// @html <input id="q"><p id="hits"></p>
// @route /search?q=p 200 500ms ["pear","plum","peach"]
// @route /search?q=pl 200 100ms ["plum"]
// @at 100ms type #q pl
const hits = document.querySelector("#hits");
document.querySelector("#q").addEventListener("input", async (event) => {
  const res = await fetch("/search?q=" + event.target.value);
  const words = await res.json();
  hits.textContent = words.join(", ");
  console.log("showing", hits.textContent);
});
