// @runtime node
const fs = require("fs/promises");
async function printDiary(name) {
  let reading;
  try {
    console.log("opening", name);
    reading = fs.readFile(name, "utf8");
  } finally {
    console.log("request made");
  }
  try {
    console.log(await reading);
  } catch (err) {
    console.log("Could not open the diary:", err.code);
  }
}
printDiary("diary.txt");
