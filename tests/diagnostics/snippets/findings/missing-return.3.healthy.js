// @runtime node
// @file list.txt ana,bia,caio
const fs = require("fs/promises");
const db = {
  rows: [],
  insert(name) {
    return new Promise((r) => setTimeout(r, 40)).then(() => this.rows.push(name));
  },
};
fs.readFile("list.txt", "utf8")
  .then(async (text) => {
    const names = text.trim().split(",");
    await Promise.all(names.map((name) => db.insert(name)));
  })
  .then(() => console.log("Imported", db.rows.length, "students"));
