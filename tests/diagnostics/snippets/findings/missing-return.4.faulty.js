// @html <button id="load">Load</button>
// @route /api/news fail 80ms
// @route /backup/news 200 200ms {"headline":"Rain tomorrow"}
// @at 50ms click #load
class News {
  get(url) {
    return fetch(url).then((res) => res.json());
  }
  load() {
    this.get("/api/news")
      .catch(() => {
        console.log("Trying the backup");
        this.get("/backup/news");
      })
      .then((news) => console.log(news ? news.headline : "Nothing to show"));
  }
}
const news = new News();
document.querySelector("#load").onclick = () => news.load();
