// @runtime node
process.env.UV_THREADPOOL_SIZE = 1;
const { pbkdf2 } = require('node:crypto');
pbkdf2('pw', 'salt', 300000, 32, 'sha256', () => console.log('slow, but first in line'));
pbkdf2('pw', 'salt', 20000, 32, 'sha256', () => console.log('quick'));
setTimeout(() => console.log('timers need no seat'), 1);
