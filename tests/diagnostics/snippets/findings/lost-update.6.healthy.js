// @route /api/size/a 200 100ms {"kb":10}
// @route /api/size/b 200 200ms {"kb":25}
// @route /api/size/c 200 150ms {"kb":5}
let total = 0;
const sizeOf = (name) => fetch('/api/size/' + name).then((r) => r.json()).then((f) => f.kb);
async function add(name) {
  const before = total;
  if (before > 1000) return;
  const kb = await sizeOf(name);
  total = total + kb;
  console.log(name, 'started at', before, 'and ended at', total);
}
Promise.all(['a', 'b', 'c'].map(add)).then(() => console.log('total', total, 'kb'));
