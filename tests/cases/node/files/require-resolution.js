// @runtime node
// @file lib/index.js module.exports = ['index', require('../data'), require('./deep/'), require.main === module];
// @file lib/deep/package.json { "main": "start" }
// @file lib/deep/start.js module.exports = require('tiny');
// @file data.json [1, 2]
// @file node_modules/tiny/package.json { "exports": { "import": "./no.mjs", "require": "./yes.js" } }
// @file node_modules/tiny/yes.js module.exports = 'tiny';
// @file broken.js let x = ;
// @file throws.js console.log('tries'); throw new RangeError('no');
console.log(require('./lib'), require.main === module);
for (const name of ['./absent', './broken', './throws', './throws']) {
  try {
    require(name);
  } catch (error) {
    console.log(error.name, error.code);
  }
}
