// @route /api/news 500 100ms {"error":"down"}
// @route /backup/news 200 200ms ["Rain","Election"]
function getJSON(url) {
  return fetch(url).then((res) => {
    if (!res.ok) throw new Error('HTTP ' + res.status);
    return res.json();
  });
}
getJSON('/api/news')
  .catch(function (err) {
    console.log(err.message, '- trying the backup');
    getJSON('/backup/news');
  })
  .then(function (headlines) {
    console.log('headlines:', headlines);
  });
