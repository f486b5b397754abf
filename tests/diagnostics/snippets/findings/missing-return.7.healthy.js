// @html <p id="toast"></p><button id="save">Save</button>
// @route /api/save 200 150ms {}
// @at 50ms click #save
const toast = document.querySelector('#toast');
const button = document.querySelector('#save');
button.addEventListener('click', () => {
  button.disabled = true;
  fetch('/api/save', { method: 'POST' })
    .then((res) => {
      toast.textContent = res.ok ? 'Saved' : 'Not saved';
      setTimeout(() => { toast.textContent = ''; }, 1000);
    })
    .catch(() => { toast.textContent = 'Offline'; })
    .finally(() => {
      button.disabled = false;
      console.log('button ready again');
    });
});
