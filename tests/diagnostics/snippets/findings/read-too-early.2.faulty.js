// @runtime node
// @file mon.txt 12
// @file tue.txt 30
const fs = require("fs");
const sales = [];
for (const name of ["mon.txt", "tue.txt"]) {
  fs.readFile(name, "utf8", (err, text) => {
    sales.push(Number(text));
  });
}
console.log("Total sales:", sales.reduce((a, b) => a + b, 0));
