// @runtime node
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve(), ms));
}
async function trafficLight() {
  console.log("red");
  await pause(500);
  console.log("green");
}
trafficLight().catch((err) => console.log("light broke:", err.name));
