// @html <p id="view"></p>
// @route /api/songs 200 200ms ["Asa Branca","Carinhoso"]
let songs;
function render() {
  const text = songs ? songs.join(', ') : 'Loading...';
  document.querySelector('#view').textContent = text;
  console.log(text);
}
fetch('/api/songs')
  .then((res) => res.json())
  .then((list) => {
    songs = list;
    render();
  });
render();
