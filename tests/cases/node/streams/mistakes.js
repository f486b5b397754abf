// @runtime node
const { Readable, Writable, Transform, pipeline } = require('stream');
const attempt = (f) => { try { f(); } catch (e) { console.log(e.code, e.message); } };
const show = (e) => console.log('event', e.code, e.message);
attempt(() => new Writable({ write() {} }).write(5));
attempt(() => new Writable({ write() {} }).write(null));
attempt(() => new Writable().write('a'));
attempt(() => new Transform().write('a'));
attempt(() => pipeline(Readable.from([]), () => {}));
attempt(() => pipeline(Readable.from([]), new Writable()));
attempt(() => Readable.from(5));
attempt(() => new Readable({ highWaterMark: -1 }));
attempt(() => process.stdout.write(5));
new Readable().on('error', show).resume();
new Readable({ read() {} }).on('error', show).push({});
new Writable({ write(c, e, d) { d(); d(); } }).on('error', show).write('a');
const r = new Readable({ read() {} }).on('error', show); r.push(null); r.push('a');
new Writable().on('error', show).pipe(process.stdout);
setTimeout(() => Readable.from([1]).pipe(process.stdout), 5);
