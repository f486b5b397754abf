// @runtime node
// @file bad.mjs await new Promise((resolve) => setTimeout(resolve, 5)); throw new TypeError('late');
// @file good.mjs console.log('good');
import './bad.mjs';
import './good.mjs';
console.log('never');
