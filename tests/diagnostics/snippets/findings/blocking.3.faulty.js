// @html <button id="stop">Stop</button>
// @at 120ms click #stop
class Resizer {
  stopped = false;
  async resize() {
    const until = Date.now() + 8;
    while (Date.now() < until) {}
  }
  async run(count) {
    let done = 0;
    while (done < count && !this.stopped) {
      await this.resize();
      done++;
    }
    console.log("resized", done, "pictures");
  }
}
const resizer = new Resizer();
document.querySelector("#stop").onclick = () => {
  resizer.stopped = true;
  console.log("stop pressed");
};
resizer.run(70);
