// @runtime node
// @file one.txt hello
// @file two.txt good morning
const fs = require("fs");
const pending = ["one.txt", "two.txt"];
let current;
function report(name, err, text) {
  console.log(name, "has", text.length, "characters");
}
while (pending.length > 0) {
  current = pending.shift();
  fs.readFile(current, "utf8", report.bind(null, current));
}
