// @html <input id="q"><p id="hits"></p>
// @route /search?q=p 200 500ms ["pear","plum","peach"]
// @route /search?q=pl 200 100ms ["plum"]
// @at 100ms type #q pl
const hits = document.querySelector("#hits");
let latest = 0;
document.querySelector("#q").addEventListener("input", async (event) => {
  const mine = ++latest;
  const res = await fetch("/search?q=" + event.target.value);
  const words = await res.json();
  if (mine !== latest) return;
  hits.textContent = words.join(", ");
  console.log("showing", hits.textContent);
});
