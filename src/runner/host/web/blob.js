import { load } from '../core.js';
import { Array, Date } from '../intrinsics.js';
import { bufferToBytes, bytesToArray, fromBytes, isBufferSource, toBytes } from './encoding.js';
import { create, defer, expose, stateOf, states } from './idl.js';
import { platform } from './platform.js';

export const createBlob = (bytes, type) => create(Blob, { bytes, size: bytes.length, type });

/** The bytes of a blob, a buffer or anything else taken as text. */
export function bytesOf(part) {
  if (part instanceof Blob) return stateOf(part).bytes;
  return isBufferSource(part) ? bufferToBytes(part) : toBytes(`${part}`);
}

/** What each reading method of a blob, a request or a response makes of the bytes. */
export const READERS = {
  text: (bytes) => fromBytes(bytes).replace(/^\ufeff/, ''),
  bytes: bytesToArray,
  arrayBuffer: (bytes) => bytesToArray(bytes).buffer,
};

/** A promise that a later job settles with what `read` returns or throws. */
export function readLater(origin, label, read) {
  const { promise, resolve, reject } = defer();
  function run() {
    try {
      resolve(read());
    } catch (error) {
      reject(error);
    }
  }
  platform.readBody({ origin, label, detail: label, fact: 'body', run });
  return promise;
}

export class Blob {
  constructor(parts = [], options) {
    const bytes = Array.from(parts, bytesOf).join('');
    states.set(this, { bytes, size: bytes.length, type: `${options?.type ?? ''}`.toLowerCase() });
  }

  stream() {
    return load('web/streams/bodies.js').streamOf(stateOf(this).bytes, 'file');
  }

  slice(start, end, type = '') {
    return createBlob(stateOf(this).bytes.slice(start, end), type);
  }
}
for (const name of Object.keys(READERS)) {
  Blob.prototype[name] = function () {
    const { bytes } = stateOf(this);
    return readLater('file', `blob.${name}()`, () => READERS[name](bytes));
  };
}
expose(Blob, { fields: ['size', 'type'], frames: Object.keys(READERS), prefix: 'blob.' });

export class File extends Blob {
  constructor(parts, name, options) {
    super(parts, options);
    const lastModified = options?.lastModified ?? Date.now();
    Object.assign(stateOf(this), { name: `${name}`, lastModified });
  }
}
expose(File, { fields: ['name', 'lastModified'], shown: ['name', 'size', 'type'] });
