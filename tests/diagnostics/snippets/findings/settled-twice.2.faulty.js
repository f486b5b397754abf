// @runtime node
const fs = require("fs");
function loadScores(path) {
  return new Promise(function (ok, fail) {
    fs.readFile(path, "utf8", function (err, data) {
      if (err) fail(err);
      console.log("Scores loaded:", data);
      ok(data);
    });
  });
}
loadScores("scores.txt").catch((err) => console.log("Could not load:", err.code));
