// @runtime node
// Recorded into a file. Into a pipe, Node.js would shut the pipe and lose the last line.
const { pipeline } = require('node:stream/promises');
const { Readable } = require('node:stream');

pipeline(Readable.from(['a', 'b\n']), process.stdout).then(() => process.stdout.write('after\n'));
