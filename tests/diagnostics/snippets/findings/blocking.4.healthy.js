// @route /api/marks 200 150ms [7,9,8]
const start = Date.now();
const clock = setInterval(() => console.log("tick", Date.now() - start), 100);
setTimeout(() => clearInterval(clock), 950);
async function analyse(marks) {
  const t0 = Date.now();
  do {
    await new Promise((resolve) => setTimeout(resolve, 50));
  } while (Date.now() - t0 < 450);
  return Math.max(...marks);
}
fetch("/api/marks")
  .then((res) => res.json())
  .then(analyse)
  .then((best) => console.log("best mark:", best));
