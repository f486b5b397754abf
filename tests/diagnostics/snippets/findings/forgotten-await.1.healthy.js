// @html <h1 id="city"></h1>
// @route /api/weather 200 200ms {"city":"Recife","temp":29}
async function showWeather() {
  const response = await fetch("/api/weather");
  const parsing = response.json();
  const heading = document.getElementById("city");
  const { city, temp } = await parsing;
  heading.textContent = city + ": " + temp;
  console.log(heading.textContent);
}
showWeather();
