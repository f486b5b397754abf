// @runtime node
const crypto = require('node:crypto');
console.log(crypto.pbkdf2Sync('senha', 'sal', 1000, 40, 'sha512').toString('hex'));
console.log(crypto.scryptSync('senha', 'sal', 24, { N: 64, r: 2, p: 3 }).toString('base64'));
for (const name of ['md5', 'SHA1', 'sha-256', 'sha384', 'sha3-256', 'ripemd160'])
  console.log(crypto.createHash(name).update('fei').update('jão').digest('base64url'));
console.log(crypto.createHmac('sha256', 'key').update('text').digest());
console.log(crypto.hash('sha1', ''), crypto.randomBytes(8).length, crypto.randomUUID().length);
for (const wrong of [() => crypto.pbkdf2('a', 'b', 0, 8, 'sha1', () => {}), () => crypto.pbkdf2('a', 'b', 1, 8, () => {}), () => crypto.pbkdf2Sync('a', 'b', 1, 8, 'nope'), () => crypto.pbkdf2('a', 'b', 1, 8, 'sha1'), () => crypto.createHash('sha1').update(5), () => crypto.pbkdf2Sync(5, 'b', 1, 8, 'sha1')]) {
  try { wrong(); } catch (error) { console.log(error.code, error.message); }
}
crypto.scrypt('senha', 'sal', 16, (error, key) => {
  console.log(error, key.toString('hex'));
  crypto.pbkdf2('a', 'b', 10, 4, 'sha256', (...args) => {
    console.log(args);
    crypto.randomBytes(4, (error, bytes) => console.log(error, bytes.length));
  });
});
