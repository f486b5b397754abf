// @html <button id="stop">Stop</button>
// @at 120ms click #stop
let stopped = false;
document.querySelector('#stop').onclick = () => {
  stopped = true;
  console.log('stop pressed');
};
async function resize(photo) {
  const end = Date.now() + 30;
  while (Date.now() < end) {}
}
async function resizeAll() {
  let done = 0;
  while (done < 20 && !stopped) {
    await resize(done);
    done++;
  }
  console.log('resized', done, 'photos');
}
setTimeout(resizeAll, 20);
