// @html <button id="export">Export</button><p id="note"></p>
// @at 100ms click #export
const note = document.querySelector("#note");
document.querySelector("#export").addEventListener("click", () => {
  note.textContent = "Exporting...";
  const began = performance.now();
  let rows = 0;
  while (performance.now() - began < 500) rows++;
  note.textContent = "Finished";
  console.log(note.textContent);
});
