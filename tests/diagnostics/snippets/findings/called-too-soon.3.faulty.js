// @html <p id="spinner">Loading</p>
// @route /api/songs 200 300ms ["Asa Branca","Aquarela"]
function hideSpinner() {
  document.querySelector("#spinner").textContent = "";
  console.log("spinner hidden");
}
fetch("/api/songs")
  .then((res) => res.json())
  .then((songs) => console.log("got", songs.length, "songs"))
  .then(hideSpinner());
