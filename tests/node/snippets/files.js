// @runtime node
// @file notes/today.txt olá, mundo
const fs = require('fs');
const path = require('path');

const attempt = (action) => {
  try {
    return action();
  } catch (error) {
    return error.message;
  }
};
const file = path.join(__dirname, 'notes', 'today.txt');
console.log(fs.readFileSync(file), fs.statSync(file).size, fs.statSync('notes').isDirectory());
console.log(fs.readFileSync(__filename, 'utf8').split('\n')[0], fs.existsSync('./notes/../nope'));
fs.mkdirSync('notes/a/b', { recursive: true });
fs.copyFileSync(file, 'notes/a/copy.txt');
fs.renameSync('notes/a', 'notes/z');
console.log(fs.readdirSync('notes'), fs.readdirSync('notes/z'));
for (const action of [
  () => fs.readFileSync('notes'),
  () => fs.writeFileSync('no/x', ''),
  () => fs.mkdirSync('notes'),
  () => fs.rmdirSync('notes'),
  () => fs.statSync('x'),
  () => fs.writeFileSync('x', 5),
  () => fs.readFile('x'),
  () => fs.renameSync('x', 'y'),
]) {
  console.log(attempt(action));
}
fs.writeFile('out.txt', 'one', async (...args) => {
  console.log('written', args);
  console.log(await fs.promises.appendFile('out.txt', Buffer.from(' two')));
  console.log(await fs.promises.readFile('out.txt', { encoding: 'utf8' }));
  await fs.promises.readFile('gone').catch((error) => console.log({ ...error }));
  const copy = fs.createWriteStream('copy.txt');
  fs.createReadStream(file, { encoding: 'utf8', highWaterMark: 3 })
    .on('data', (text) => console.log('data', text))
    .on('end', () => console.log('end'))
    .pipe(copy)
    .on('close', async () => {
      for await (const chunk of fs.createReadStream('copy.txt')) console.log(`${chunk}`);
      fs.createReadStream('gone').on('error', (error) => console.log(error.code));
    });
});
