// @runtime node
// @file settings.txt dark
// @file lang.txt pt
const fs = require("fs/promises");
async function buildProfile(name) {
  const reads = [fs.readFile("settings.txt", "utf8"), fs.readFile("lang.txt", "utf8")];
  console.log("reading", reads.length, "files");
  const [theme, lang] = await Promise.all(reads);
  return JSON.stringify({ name, theme, lang });
}
buildProfile("Caio").then((json) => {
  console.log("profile:", json);
});
