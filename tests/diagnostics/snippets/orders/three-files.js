// outcomes: 6
// @runtime node
// @file a A
// @file b B
// @file c C
const fs = require('fs');
for (const n of 'abc') fs.readFile(n, 'utf8', (e, t) => console.log(t));
