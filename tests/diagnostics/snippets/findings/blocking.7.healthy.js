// @html <button id="stop">Stop</button>
// @at 300ms click #stop
let stopped = false;
document.querySelector('#stop').onclick = () => {
  stopped = true;
  console.log('stop pressed');
};
function resize(photo) {
  const end = Date.now() + 6;
  while (Date.now() < end) {}
}
async function resizeAll() {
  let done = 0;
  while (done < 100 && !stopped) {
    resize(done++);
    await new Promise((resolve) => requestAnimationFrame(resolve));
  }
  console.log('resized', done, 'photos');
}
setTimeout(resizeAll, 20);
