// @runtime node
// @file template.txt Dear NAME
const fs = require('fs/promises');
async function publish() {
  try {
    const template = await fs.readFile('template.txt', 'utf8');
    await fs.writeFile('letter.txt', template.replace('NAME', 'Ana'));
    await fs.appendFile('letter.txt', ', welcome!');
    const letter = await fs.readFile('letter.txt', 'utf8');
    console.log(letter);
  } catch (err) {
    console.log('failed', err.message);
  }
}
publish();
