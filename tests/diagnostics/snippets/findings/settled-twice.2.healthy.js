// @runtime node
// @file scores.txt 7 9 10
const fs = require("fs");
function loadScores(path) {
  return new Promise(function (ok, fail) {
    setTimeout(() => fail(new Error("too slow")), 1000);
    fs.readFile(path, "utf8", function (err, data) {
      if (err) return fail(err);
      console.log("Scores loaded:", data);
      ok(data);
    });
  });
}
loadScores("scores.txt").catch((err) => console.log("Could not load:", err.message));
