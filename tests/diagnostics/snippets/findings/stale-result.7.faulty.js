// @route /api/users/1 200 500ms {"name":"Ana"}
// @route /api/users/2 200 80ms {"name":"Bento"}
class ProfileStore {
  state = { id: null, user: null };
  select(id) {
    this.state.id = id;
    return fetch(`/api/users/${id}`)
      .then((res) => res.json())
      .then((user) => { this.state.user = user; });
  }
}
const store = new ProfileStore();
store.select(1);
setTimeout(() => store.select(2), 100);
setTimeout(() => console.log('user', store.state.id, 'is', store.state.user.name), 1000);
