// @html <button id="yes">Yes</button><button id="no">No</button>
// @at 300ms click #yes
function clicked(selector, answer) {
  return new Promise((resolve) => {
    document.querySelector(selector).addEventListener('click', () => resolve(answer), { once: true });
  });
}
async function confirmDelete() {
  console.log('Delete the draft?');
  const sure = await Promise.race([clicked('#yes', true), clicked('#no', false)]);
  console.log(sure ? 'deleted' : 'kept');
}
confirmDelete();
