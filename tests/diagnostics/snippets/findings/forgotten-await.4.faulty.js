// @runtime node
// @file settings.txt dark
const fs = require("fs/promises");
async function buildProfile(name) {
  const theme = fs.readFile("settings.txt", "utf8");
  return JSON.stringify({ name, theme });
}
buildProfile("Caio").then((json) => {
  console.log("profile:", json);
});
