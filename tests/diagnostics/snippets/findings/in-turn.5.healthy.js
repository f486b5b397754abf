// @route /api/posts/first 200 300ms {"items":["a","b"],"next":"/api/posts/k2"}
// @route /api/posts/k2 200 300ms {"items":["c"],"next":"/api/posts/z9"}
// @route /api/posts/z9 200 300ms {"items":["d"],"next":null}
class Feed {
  cursor = '/api/posts/first';
  items = [];
  async more() {
    const res = await fetch(this.cursor);
    const { items, next } = await res.json();
    this.items.push(...items);
    this.cursor = next;
  }
}
const feed = new Feed();
try {
  while (feed.cursor) await feed.more();
} finally {
  console.log(feed.items.join(' '));
}
