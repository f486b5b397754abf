// @html <button id="stop">Stop</button>
// @at 120ms click #stop
class Resizer {
  stopped = false;
  resize() {
    const until = Date.now() + 8;
    while (Date.now() < until) {}
  }
  async run(count) {
    let done = 0;
    while (done < count && !this.stopped) {
      this.resize();
      done++;
      await new Promise((resolve) => setTimeout(resolve, 0));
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
