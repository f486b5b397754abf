// @route /api/weather 200 400ms {"temp":28}
// @route /api/news 200 350ms {"top":"Carnival dates"}
// @route /api/mail 200 300ms {"unread":2}
const getJson = (url) => fetch(url).then((res) => res.json());
async function dashboard() {
  const weather = await getJson("/api/weather");
  const news = await getJson("/api/news");
  const mail = await getJson("/api/mail");
  console.log(weather.temp, news.top, mail.unread);
}
dashboard();
