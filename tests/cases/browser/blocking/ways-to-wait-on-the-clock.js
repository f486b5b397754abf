const now = () => performance.now();
const until = (isOver) => { while (!isOver()); };
const waits = {
  helper() { const end = now() + 300; while (now() < end); },
  flag() { let done = false; const end = Date.now() + 300; while (!done) { if (Date.now() > end) done = true; } },
  breaks() { const start = new Date(); for (let i = 0; i < 1e9; i++) { if (new Date() - start > 300) break; } },
  variable() { const start = Date.now(); let time; do { time = Date.now(); } while (time - start < 300); },
  predicate() { const end = Date.now() + 300; until(() => Date.now() > end); },
};
for (const name in waits) { const start = now(); waits[name](); console.log(name, now() - start > 290); }
const end = Date.now() + 200;
(function spin() { if (Date.now() < end) queueMicrotask(spin); else console.log('spun'); })();
