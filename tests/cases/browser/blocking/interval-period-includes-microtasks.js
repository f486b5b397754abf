let ticks = 0;
const id = setInterval(async () => {
  console.log('tick', ++ticks);
  if (ticks === 3) return clearInterval(id);
  await null;
  for (const end = Date.now() + 300; Date.now() < end;);
}, 500);
setTimeout(() => console.log('1800 ms'), 1800);
