// @runtime node
const fs = require('node:fs');
const { pipeline, PassThrough } = require('node:stream');
const middle = new PassThrough().on('close', () => console.log('middle closed'));
pipeline(fs.createReadStream('nothing.txt'), middle, async function (source) {
  for await (const chunk of source) console.log(chunk);
}, (error) => console.log('failed:', error.code, middle.destroyed));
