// @runtime node
// @file a.js console.log('a starts'); exports.done = false; const b = require('./b'); console.log('a sees', b.done); exports.done = true;
// @file b.js console.log('b starts'); exports.done = false; const a = require('./a'); console.log('b sees', a.done); exports.done = true;
console.log(require('./a').done, require('./b').done);
delete require.cache[require.resolve('./b')];
require('./b');
