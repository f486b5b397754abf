// @html <input id="q"><p id="out"></p>
// @route /cities/s 200 400ms ["Santos","Salvador","Sobral"]
// @route /cities/so 200 60ms ["Sobral"]
// @at 100ms type #q so
let controller;
const out = document.querySelector('#out');
document.querySelector('#q').addEventListener('input', (event) => {
  controller?.abort();
  controller = new AbortController();
  fetch('/cities/' + event.target.value, { signal: controller.signal })
    .then((res) => res.json())
    .then((cities) => {
      out.textContent = cities.join(', ');
      console.log(out.textContent);
    })
    .catch((err) => {
      if (err.name !== 'AbortError') out.textContent = 'failed';
    });
});
