class Lock {
  busy = false;
  waiting = [];
  acquire() {
    if (this.busy) return new Promise((wake) => this.waiting.push(wake));
    this.busy = true;
    return Promise.resolve();
  }
  release() {
    const next = this.waiting.shift();
    if (next) next();
    else this.busy = false;
  }
}
const lock = new Lock();
async function printDocument(text) {
  await lock.acquire();
  if (!text) return 'skipped';
  await new Promise((r) => setTimeout(r, 100));
  lock.release();
  return 'printed ' + text;
}
for (const text of ['essay', '', 'ticket']) printDocument(text).then(console.log);
