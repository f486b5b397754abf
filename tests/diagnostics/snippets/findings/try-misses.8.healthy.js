async function store(note) {
  await new Promise((r) => setTimeout(r, 120));
  if (note.text.length > 10) throw new Error('note too long');
  return note.text;
}
const lines = ['{"text":"bread"}', 'oops', '{"text":"bread, milk and eggs"}'];
const saving = [];
for (const line of lines) {
  try {
    saving.push(store(JSON.parse(line)));
  } catch {
    console.log('skipping a malformed line');
  }
}
for (const { status, value, reason } of await Promise.allSettled(saving)) {
  console.log(status, value ?? reason.message);
}
