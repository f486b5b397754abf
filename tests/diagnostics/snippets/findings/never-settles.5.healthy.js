// @route /api/profile 200 120ms {"name":"Ana"}
function deadline(ms) {
  let timer;
  const promise = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('timed out')), ms);
  });
  return { promise, cancel: () => clearTimeout(timer) };
}
async function loadProfile() {
  const limit = deadline(1000);
  try {
    const res = await Promise.race([fetch('/api/profile'), limit.promise]);
    return await res.json();
  } finally {
    limit.cancel();
  }
}
loadProfile().then((p) => console.log(p.name), (e) => console.log(e.message));
