// @runtime node
// @file menu.txt arroz, feijão, farofa, arroz, feijão, farofa
const fs = require('fs');
const zlib = require('zlib');
const { pipeline } = require('stream');
const { promisify } = require('util');
const pipe = promisify(pipeline);
(async () => {
  await pipe(fs.createReadStream('menu.txt'), zlib.createGzip(), fs.createWriteStream('menu.gz'));
  console.log(fs.readFileSync('menu.gz').subarray(0, 3));
  await pipe(fs.createReadStream('menu.gz'), zlib.createGunzip(), fs.createWriteStream('back.txt'));
  console.log(fs.readFileSync('back.txt', 'utf8'));
  await pipe(fs.createReadStream('menu.txt'), zlib.createGunzip()).catch((e) => console.log(e.code, e.message));
  console.log(String(await promisify(zlib.unzip)(zlib.deflateSync('oi'))));
})();
