// @route /api/weather 200 400ms {"temp":28}
// @route /api/news 200 350ms {"top":"Carnival dates"}
// @route /api/mail 200 300ms {"unread":2}
const getJson = (url) => fetch(url).then((res) => res.json());
async function dashboard() {
  const weatherJob = getJson("/api/weather");
  const newsJob = getJson("/api/news");
  const mailJob = getJson("/api/mail");
  const weather = await weatherJob;
  const news = await newsJob;
  const mail = await mailJob;
  console.log(weather.temp, news.top, mail.unread);
}
dashboard();
