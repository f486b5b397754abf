// @route /api/users/1 200 100ms {"name":"Rui"}
// @route /api/users/2 200 150ms {"name":"Bia"}
const cache = new Map();
function getUser(id) {
  let user = cache.get(id);
  if (!user) {
    user = fetch(`/api/users/${id}`).then((r) => r.json());
    cache.set(id, user);
    user.catch(() => { if (cache.get(id) === user) cache.delete(id); });
  }
  return user;
}
const [a, b, c] = await Promise.all([getUser(1), getUser(2), getUser(1)]);
console.log(a.name, b.name, c.name, 'requests:', cache.size);
