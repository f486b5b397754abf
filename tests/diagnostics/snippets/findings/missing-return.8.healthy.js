// @route /api/pages/1 200 100ms {"text":"Chapter one"}
// @route /api/pages/2 200 200ms {"text":"Chapter two"}
const reader = {
  pages: new Map(),
  load(n) {
    if (!this.pages.has(n)) this.pages.set(n, fetch('/api/pages/' + n).then((r) => r.json()));
    return this.pages.get(n);
  },
};
reader.load(1)
  .then((page) => {
    console.log(page.text);
    reader.load(2);
  })
  .then(() => console.log('page 1 is on screen'));
setTimeout(() => reader.load(2).then((page) => console.log(page.text)), 600);
