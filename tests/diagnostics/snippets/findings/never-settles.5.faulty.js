// @route /api/profile 404 120ms {"error":"not found"}
function request(url) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open('GET', url);
    xhr.onload = () => {
      if (xhr.status === 200) resolve(JSON.parse(xhr.responseText));
    };
    xhr.onerror = () => reject(new Error('network'));
    xhr.send();
  });
}
console.log('spinner on');
request('/api/profile')
  .then((profile) => console.log(profile.name))
  .catch((err) => console.log('failed:', err.message))
  .finally(() => console.log('spinner off'));
