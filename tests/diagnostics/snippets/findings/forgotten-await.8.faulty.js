// @route /api/token 200 80ms {"token":"abc123"}
const storage = {};
function getToken() {
  return fetch('/api/token')
    .then((res) => res.json())
    .then((body) => body.token);
}
function remember(name) {
  const token = getToken();
  storage.session = JSON.stringify({ name, token });
  console.log('saved', storage.session);
}
remember('Lia');
