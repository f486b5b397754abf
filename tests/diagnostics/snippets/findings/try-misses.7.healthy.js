let calls = 0;
function flaky() {
  return new Promise((resolve, reject) => {
    setTimeout(() => (++calls < 3 ? reject(new Error('busy')) : resolve('ok')), 50);
  });
}
async function retry(task, tries) {
  for (let n = 1; ; n++) {
    try {
      const attempt = task();
      console.log('attempt', n);
      return await attempt;
    } catch (err) {
      if (n === tries) throw err;
      await new Promise((r) => setTimeout(r, 100 * n));
    }
  }
}
retry(flaky, 5).then(console.log, (err) => console.log('gave up', err.message));
