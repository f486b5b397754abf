const links = { a: ['b'], b: ['c'], c: [] };
const visit = (page) => new Promise((resolve) => setTimeout(resolve, 100, links[page]));
async function crawl() {
  const queue = ['a'];
  for (const page of queue) {
    const found = await visit(page);
    queue.push(...found);
  }
  console.log(queue);
}
crawl();
