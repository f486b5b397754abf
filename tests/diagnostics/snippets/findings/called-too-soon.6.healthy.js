// @route /api/book 200 120ms {"title":"Iracema"}
const pluck = (key) => (object) => object[key];
function logAs(label) {
  console.log('logger ready:', label);
  return function (value) {
    console.log(label, value);
    return value;
  };
}
fetch('/api/book')
  .then((res) => res.json())
  .then(pluck('title'))
  .then(logAs('title'))
  .catch(console.error.bind(console, 'failed'));
