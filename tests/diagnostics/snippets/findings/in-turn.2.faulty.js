// @route /films/1 200 300ms {"title":"Rio"}
// @route /films/2 200 300ms {"title":"Up"}
// @route /films/3 200 300ms {"title":"Coco"}
async function listFilms(ids) {
  const titles = [];
  for (const id of ids) {
    const res = await fetch(`/films/${id}`);
    const film = await res.json();
    titles.push(film.title);
  }
  return titles;
}
listFilms([1, 2, 3]).then((titles) => console.log(titles.join(", ")));
