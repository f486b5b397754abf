class Notebook {
  async save(note) {
    await new Promise((r) => setTimeout(r, 120));
    if (note.length > 10) throw new Error('note too long');
    console.log('stored', note);
  }
}
const notebook = new Notebook();
function submit(note) {
  try {
    notebook.save(note);
  } catch ({ message }) {
    console.log('could not save:', message);
  }
}
submit('buy bread, milk and eggs');
