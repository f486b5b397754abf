// @runtime node
// @file mon.txt 12
// @file tue.txt 30
const fs = require("fs");
const sales = [];
const days = ["mon.txt", "tue.txt"];
for (const name of days) {
  fs.readFile(name, "utf8", (err, text) => {
    sales.push(Number(text));
    if (sales.length === days.length) {
      console.log("Total sales:", sales.reduce((a, b) => a + b, 0));
    }
  });
}
console.log("Adding up", days.length, "days");
