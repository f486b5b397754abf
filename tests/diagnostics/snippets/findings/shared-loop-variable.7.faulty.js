// @runtime node
// @file a.txt alpha
// @file b.txt beta and gamma
const fs = require('fs');
function listSizes(names) {
  for (var name of names) {
    fs.readFile(name, 'utf8', (err, text) => {
      console.log(name, 'has', err ? 0 : text.length, 'characters');
    });
  }
}
listSizes(['a.txt', 'b.txt']);
