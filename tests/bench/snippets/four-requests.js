async function load(id) {
  const response = await fetch(`/users/${id}`);
  const user = await response.json();
  console.log(id, user.name);
}

Promise.all([1, 2, 3, 4].map(load)).then(() => console.log('done'));
