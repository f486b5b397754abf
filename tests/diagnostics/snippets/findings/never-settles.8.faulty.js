const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
const job = { progress: 0 };
function waitUntilDone() {
  return new Promise((resolve) => {
    job.progress += 25;
    console.log(job.progress + '%');
    if (job.progress >= 100) resolve('finished');
    else setTimeout(waitUntilDone, 100);
  });
}
await sleep(20);
const status = await waitUntilDone();
console.log('export', status);
