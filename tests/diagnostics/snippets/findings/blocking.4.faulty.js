// @route /api/marks 200 150ms [7,9,8]
const start = Date.now();
const clock = setInterval(() => console.log("tick", Date.now() - start), 100);
setTimeout(() => clearInterval(clock), 950);
function analyse(marks) {
  return new Promise((resolve) => {
    const t0 = Date.now();
    do {} while (Date.now() - t0 < 450);
    resolve(Math.max(...marks));
  });
}
fetch("/api/marks")
  .then((res) => res.json())
  .then(analyse)
  .then((best) => console.log("best mark:", best));
