// @runtime node
const fs = require('fs');
function readSettings(path) {
  return new Promise((done, fail) => {
    fs.readFile(path, 'utf8', (err, text) => {
      if (err) fail(err);
      console.log('settings loaded:', text);
      done(text);
    });
  });
}
readSettings('settings.ini').catch((err) => console.log('could not read:', err.code));
