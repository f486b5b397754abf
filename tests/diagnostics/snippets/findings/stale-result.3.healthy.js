// @runtime node
const delays = { Manaus: 400, Natal: 80 };
function lookUp(city) {
  return new Promise((r) => setTimeout(() => r("Sunny in " + city), delays[city]));
}
class Forecast {
  texts = {};
  async choose(city) {
    this.city = city;
    this.texts[city] = await lookUp(city);
  }
}
const forecast = new Forecast();
forecast.choose("Manaus");
setTimeout(() => forecast.choose("Natal"), 50);
setTimeout(() => console.log(forecast.city + ":", forecast.texts[forecast.city]), 700);
