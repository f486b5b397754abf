// @runtime node
function nextColour(colour) {
  return colour === "red" ? "green" : "red";
}
function change(colour, ms) {
  return new Promise((resolve) => setTimeout(resolve, ms, nextColour(colour)));
}
async function trafficLight() {
  console.log("red");
  console.log(await change("red", 500));
}
trafficLight().catch((err) => console.log("light broke:", err.name));
