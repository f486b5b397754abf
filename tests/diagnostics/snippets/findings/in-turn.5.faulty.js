// @route /api/news 200 300ms ["a","b"]
// @route /api/weather 200 300ms {"c":22}
// @route /api/stocks 200 300ms {"index":130}
const getJSON = (url) => fetch(url).then((res) => res.json());
async function dashboard() {
  try {
    const news = await getJSON('/api/news');
    const { c } = await getJSON('/api/weather');
    const { index } = await getJSON('/api/stocks');
    console.log(news.length, 'stories,', c, 'degrees, index', index);
  } catch (err) {
    console.log('dashboard failed', err.message);
  }
}
dashboard();
