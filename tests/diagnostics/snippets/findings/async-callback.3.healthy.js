// @runtime node
// @file a.txt apples
// @file b.txt bananas
const { readFile } = require("fs/promises");
class Finder {
  files = ["a.txt", "b.txt"];
  async search(word) {
    return this.files.reduce(async (earlier, file) => {
      const text = await readFile(file, "utf8");
      const found = await earlier;
      return found || (text.includes(word) ? file : null);
    }, Promise.resolve(null));
  }
}
new Finder().search("bananas").then((file) => console.log("found in", file));
