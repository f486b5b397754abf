// @html <h1 id="city"></h1>
// @route /api/weather 200 200ms {"city":"Recife","temp":29}
async function showWeather() {
  const response = await fetch("/api/weather");
  const weather = response.json();
  const heading = document.getElementById("city");
  heading.textContent = weather.city + ": " + weather.temp;
  console.log(heading.textContent);
}
showWeather();
