// @runtime node
// @file notes.txt buy milk
const fs = require("fs");
function readOrEmpty(name) {
  return new Promise((resolve) => {
    fs.readFile(name, "utf8", (err, text) => {
      if (err) {
        console.log("no file called", name);
        return "";
      }
      resolve(text);
    });
  });
}
async function main() {
  const texts = await Promise.all(["notes.txt", "todo.txt"].map(readOrEmpty));
  console.log("read", texts.length, "files");
}
main();
