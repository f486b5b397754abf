import { addUnsupported } from '../common/unsupported.js';
import { Reflect } from '../intrinsics.js';

/**
 * What `require` and a default import give for a module: an ordinary object with the named exports
 * of `namespace`, which is the calling file's own.
 */
export function moduleObject(namespace, prefix = '', unsupported = '') {
  const object = {};
  for (const name of Reflect.ownKeys(namespace)) {
    if (typeof name === 'string' && name !== 'default') object[name] = namespace[name];
  }
  addUnsupported(object, prefix, unsupported);
  return object;
}
