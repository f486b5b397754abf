// @html <button id="export">Export</button><p id="note"></p>
// @at 100ms click #export
const note = document.querySelector("#note");
function exportPart(part) {
  const began = performance.now();
  while (performance.now() - began < 5) {}
  note.textContent = "Exporting part " + part;
  if (part < 30) setTimeout(exportPart, 0, part + 1);
  else console.log("Finished");
}
document.querySelector("#export").addEventListener("click", () => exportPart(1));
