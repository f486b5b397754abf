// @html <button id="skip">Skip</button>
// @at 200ms click #skip
function playIntro() {
  return new Promise((resolve) => {
    let finished = false;
    function finish(reason) {
      if (finished) return;
      finished = true;
      resolve(reason);
      console.log('intro hidden');
    }
    document.querySelector('#skip').addEventListener('click', () => finish('skipped'));
    setTimeout(() => finish('ended'), 800);
  });
}
console.log('intro', await playIntro());
