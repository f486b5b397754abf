// What `fs.promises.open` gives.

import { builtin, define, load } from '../core.js';
import { Buffer } from './buffer.js';
import * as descriptors from './fs-descriptors.js';
import { promiseOf, readOptions } from './fs-operations.js';

/** @import { Options } from './streams/base.js' */

export class FileHandle {
  /** @param {number} fd */
  constructor(fd) {
    this.fd = fd;
  }

  /**
   * @param {string} name
   * @param {(fd: number) => unknown} work
   */
  #call(name, work) {
    const { fd } = this;
    return promiseOf(name, descriptors.pathOf(fd), `filehandle.${name}`, () => ({
      perform: () => work(fd),
    }));
  }

  /** @param {unknown[]} args */
  read(...args) {
    return this.#call('read', (fd) => {
      const [bytesRead, buffer] = descriptors.readInto(fd, args);
      return { __proto__: null, bytesRead, buffer };
    });
  }

  /** @param {unknown[]} args */
  write(...args) {
    return this.#call('write', (fd) => {
      const [bytesWritten, buffer] = descriptors.writeFrom(fd, args);
      return { __proto__: null, bytesWritten, buffer };
    });
  }

  /** @param {Options | string} [options] */
  readFile(options) {
    const { encoding } = readOptions(options);
    return this.#call('readFile', (fd) => {
      const bytes = descriptors.read(fd, Infinity);
      return encoding ? bytes.toString(encoding) : bytes;
    });
  }

  /**
   * @param {unknown} data
   * @param {Options | string} [options]
   */
  writeFile(data, options) {
    const { encoding } = readOptions(options);
    return this.#call('writeFile', (fd) => void descriptors.write(fd, Buffer.from(data, encoding)));
  }

  stat() {
    return this.#call('stat', descriptors.stat);
  }

  close() {
    const closed = this.#call('close', (fd) => void (fd >= 0 && descriptors.close(fd)));
    this.fd = -1;
    return closed;
  }

  /** @param {Options} [options] */
  createReadStream(options) {
    return new (load('node/fs-streams.js').ReadStream)(undefined, { ...options, fd: this });
  }

  /** @param {Options} [options] */
  createWriteStream(options) {
    return new (load('node/fs-streams.js').WriteStream)(undefined, { ...options, fd: this });
  }

  /** @param {Options} [options] */
  readLines(options) {
    return load('node/readline.js').createInterface({ input: this.createReadStream(options) });
  }
}

/** @type {Record<string, any>} */
const methods = FileHandle.prototype;
for (const name of ['read', 'write', 'readFile', 'writeFile', 'stat', 'close', 'readLines'])
  define(methods, { [name]: builtin(`filehandle.${name}`, methods[name]) });
define(methods, { appendFile: methods.writeFile });
