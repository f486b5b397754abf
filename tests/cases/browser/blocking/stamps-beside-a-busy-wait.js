setTimeout(() => console.log('900 ms'), 900);
const end = Date.now() + 50;
while (Date.now() < end);
const rows = Array.from({ length: 3000 }, () => ({ at: Date.now() }));
let old = 0;
for (let i = 0; i < rows.length; i++) if (rows[i].at <= Date.now()) old++;
setTimeout(() => console.log(old), 0);
