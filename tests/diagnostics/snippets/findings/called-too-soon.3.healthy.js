// @html <p id="spinner"></p>
// @route /api/songs 200 300ms ["Asa Branca","Aquarela"]
function showSpinner() {
  const spinner = document.querySelector("#spinner");
  spinner.textContent = "Loading";
  console.log("spinner shown");
  return function hide() {
    spinner.textContent = "";
    console.log("spinner hidden");
  };
}
fetch("/api/songs")
  .then((res) => res.json())
  .then((songs) => console.log("got", songs.length, "songs"))
  .then(null, (err) => console.log(err.message))
  .finally(showSpinner());
