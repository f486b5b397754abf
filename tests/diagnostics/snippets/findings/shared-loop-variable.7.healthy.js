// @runtime node
// @file a.txt alpha
// @file b.txt beta and gamma
const fs = require('fs');
function listSizes(names) {
  let total = 0;
  let finished = 0;
  for (const name of names) {
    total++;
    fs.readFile(name, 'utf8', (err, text) => {
      console.log(`[${++finished}/${total}]`, name, err ? 0 : text.length);
    });
  }
}
listSizes(['a.txt', 'b.txt', 'c.txt']);
