// @route /api/temp/rio 200 100ms {"c":31}
// @route /api/temp/oslo 200 150ms {"c":4}
const cities = { Rio: '/api/temp/rio', Oslo: '/api/temp/oslo' };
const temperatures = {};
const requests = [];
for (var [city, url] of Object.entries(cities)) {
  requests.push(
    fetch(url).then((r) => r.json()).then(({ c }) => { temperatures[city] = c; })
  );
}
Promise.all(requests).then(() => console.log(JSON.stringify(temperatures)));
