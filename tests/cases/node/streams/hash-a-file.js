// @runtime node
// @file secret.txt rice and beans
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const hash = createHash('sha256');
fs.createReadStream('secret.txt').pipe(hash).setEncoding('hex').on('data', console.log);
