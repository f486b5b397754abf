// @runtime node
// @file one.txt hello
// @file two.txt good morning
const fs = require("fs");
const pending = ["one.txt", "two.txt"];
let current;
while (pending.length > 0) {
  current = pending.shift();
  fs.readFile(current, "utf8", (err, text) => {
    console.log(current, "has", text.length, "characters");
  });
}
