// @route /films/1 200 300ms {"title":"Rio","next":7}
// @route /films/7 200 300ms {"title":"Up","next":4}
// @route /films/4 200 300ms {"title":"Coco","next":null}
async function listFilms(id) {
  const titles = [];
  while (id !== null) {
    const res = await fetch(`/films/${id}`);
    const film = await res.json();
    titles.push(film.title);
    id = film.next;
  }
  return titles;
}
listFilms(1).then((titles) => console.log(titles.join(", ")));
