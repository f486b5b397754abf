// @runtime node
// @file a.txt apples
// @file b.txt bananas
const { readFile } = require("fs/promises");
class Finder {
  files = ["a.txt", "b.txt"];
  async search(word) {
    return this.files.find(async (file) => {
      const text = await readFile(file, "utf8");
      return text.includes(word);
    });
  }
}
new Finder().search("bananas").then((file) => console.log("found in", file));
