// @runtime node
const fs = require("fs");
function printDiary(name) {
  try {
    fs.readFile(name, "utf8", (err, text) => {
      if (err) throw err;
      console.log(text);
    });
  } catch (err) {
    console.log("Could not open the diary:", err.code);
  }
}
printDiary("diary.txt");
