// @html <button id="a" class="like">A</button><button id="b" class="like">B</button>
// @route /api/like/a 200 100ms {"likes":4}
// @route /api/like/b 200 100ms {"likes":9}
// @at 50ms click #a
// @at 90ms click #b
document.querySelectorAll('.like').forEach((button) => {
  button.addEventListener('click', async () => {
    const res = await fetch('/api/like/' + button.id, { method: 'POST' });
    const { likes } = await res.json();
    button.textContent = `${likes} likes`;
    console.log(button.id, likes);
  });
});
console.log('buttons ready');
